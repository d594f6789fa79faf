#pragma once

#include <array>
#include <cmath>
#include <cstddef>

#include "moai/core/Math.h"
#include "moai/core/WidestVectors.h"

// Particles are worked on in blocks. A *lane* is one particle's place in each of a block's columns.
namespace tuff {

// All the columns of a block this long fit in the first-level cache together.
constexpr size_t kMaxLanes = 256;
using Lanes = std::array<float, kMaxLanes>;

// A loop for the compiler to vectorise. `work(lane)` must touch no other lane; columns may be the
// same one, so it reads before it writes.
template <class Work>
[[gnu::always_inline]] inline void ForEachLane(size_t count, Work work) {
#ifndef __clang__
#pragma GCC ivdep
#endif
  for (size_t lane = 0; lane < count; ++lane) work(lane);
}

// Normalises a vector; zero stays zero.
inline Vec2 UnitOrZero(Vec2 vector) {
  const float length = std::sqrt(vector.x * vector.x + vector.y * vector.y);
  const float divisor = length > 0 ? length : 1;
  return {vector.x / divisor, vector.y / divisor};
}

// The sines and cosines of up to kMaxLanes angles.
struct TUFF_API SinCosLanes {
  static SinCosLanes OfDegrees(const float* degrees, size_t count);
  static SinCosLanes OfRadians(const float* radians, size_t count);

  Lanes sin;
  Lanes cos;
};

}  // namespace tuff

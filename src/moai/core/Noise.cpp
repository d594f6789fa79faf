#include "moai/core/Noise.h"

#include <algorithm>
#include <cmath>

namespace tuff {
namespace {

// One of three numbers from -1 to 1 that a hash holds. None is 0.
double PartOfHash(uint64_t hash, size_t part) {
  constexpr uint64_t kBits = 21;
  const auto field = static_cast<double>(hash >> part * kBits & ((1U << kBits) - 1));
  return (field + 0.5) / (1U << (kBits - 1)) - 1;
}

}  // namespace

template <size_t kDimensions>
double GradientNoise(uint64_t seed, const std::array<double, kDimensions>& point) {
  std::array<int64_t, kDimensions> cell{};
  std::array<double, kDimensions> within{};
  std::array<double, kDimensions> blend{};
  for (size_t axis = 0; axis < kDimensions; ++axis) {
    // Gradient noise is 0 on its lattice, so the lattice is moved off the whole numbers.
    const double place = point[axis] + 0.5 + 0.25 * PartOfHash(seed, axis);
    if (!(std::abs(place) < 0x1p62)) return 0;
    cell[axis] = static_cast<int64_t>(std::floor(place));
    const double t = within[axis] = place - std::floor(place);
    blend[axis] = t * t * t * (t * (t * 6 - 15) + 10);
  }
  double sum = 0;
  for (size_t corner = 0; corner < size_t{1} << kDimensions; ++corner) {
    uint64_t hash = seed;
    for (size_t axis = 0; axis < kDimensions; ++axis) {
      hash = MixBits(hash +
                     (static_cast<uint64_t>(cell[axis]) + (corner >> axis & 1U)) * kGoldenGamma);
    }
    double weight = 1;
    double rise = 0;
    double squared = 0;
    for (size_t axis = 0; axis < kDimensions; ++axis) {
      const bool isFar = (corner >> axis & 1U) != 0;
      const double slope = PartOfHash(hash, axis);
      weight *= isFar ? blend[axis] : 1 - blend[axis];
      rise += slope * (isFar ? within[axis] - 1 : within[axis]);
      squared += slope * slope;
    }
    // In one dimension there would be only two gradients of length 1.
    sum += weight * (kDimensions > 1 ? rise / std::sqrt(squared) : rise);
  }
  // The sum reaches half the diagonal of a cell.
  return std::clamp(sum * 2 / std::sqrt(static_cast<double>(kDimensions)), -1.0, 1.0);
}

template double GradientNoise<1>(uint64_t, const std::array<double, 1>&);
template double GradientNoise<2>(uint64_t, const std::array<double, 2>&);
template double GradientNoise<3>(uint64_t, const std::array<double, 3>&);

}  // namespace tuff

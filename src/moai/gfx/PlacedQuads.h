#pragma once

#include <span>

#include "moai/gfx/TexturedQuad.h"

namespace tuff {

// Many uses of a few quads, by column. The GPU scales, turns and moves each, so a use is sent as 28
// bytes in place of the 64 of a QuadRecord.
struct PlacedQuads {
  static constexpr size_t kMaxQuads = 256;

  std::span<const TexturedQuad> quads;
  uint32_t firstIndex;  // The index that stands for the first of `quads`.

  size_t count;
  const float* x;
  const float* y;
  const float* degrees;
  const float* xScale;
  const float* yScale;
  const uint32_t* color;  // See PackColor.
  const uint32_t* index;
};

}  // namespace tuff

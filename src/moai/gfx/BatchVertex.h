#pragma once

#include "moai/core/Math.h"

namespace tuff {

// The vertex of a shape, and of a quad that a script's shader draws.
struct BatchVertex {
  Float4 position;  // In clip space.
  Vec2 uv;
  uint32_t color;
  uint32_t padding = 0;  // Is set, since checksums read it.
};

}  // namespace tuff

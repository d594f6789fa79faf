#pragma once

#include "moai/box2d/Units.h"

class b2World;

namespace tuff::box2d {

// `flags` are those of b2Draw.
void DrawDebugView(b2World& world, const Units& units, uint32_t flags);

}  // namespace tuff::box2d

#pragma once

#include "moai/box2d/MOAIBox2DBody.h"
#include "moai/box2d/MOAIBox2DWorld.h"
#include "moai/content/MapShapes.h"

namespace tuff::tiled {

// A static body for each object, and one for each class of a layer's tiles. Scripts find `class`,
// `fixtures` and `object` on the bodies, and `class` on the fixtures. A refusal adds nothing.
std::vector<USRef<MOAIBox2DBody>> AddBodies(MOAIBox2DWorld& world,
                                            const std::vector<MapShape>& shapes);

}  // namespace tuff::tiled

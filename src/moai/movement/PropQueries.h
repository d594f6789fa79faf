#pragma once

#include <vector>

#include "moai/movement/Hull.h"
#include "moai/scene/MOAIPartition.h"

namespace tuff {

bool ShapeTouches(const BodyShape& shape, Vec2 location, const Rect& box);
// The props whose world boxes touch a shape, at any depth, in the partition's base order.
std::vector<MOAIProp*> FindPropsTouching(MOAIPartition& partition, const BodyShape& shape,
                                         Vec2 location);

// These add findInCircle, findInRect and findNearest.
void RegisterLayerQueries(USLuaState& state);
void RegisterPartitionQueries(USLuaState& state);

}  // namespace tuff

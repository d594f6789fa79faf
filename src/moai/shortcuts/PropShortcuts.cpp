#include <glm/geometric.hpp>

#include "moai/scene/MOAIProp.h"
#include "moai/shortcuts/Shortcuts.h"

namespace tuff {
namespace {

float MeasureDistance(MOAIProp& prop, MOAITransformBase& other) {
  prop.ForceUpdate();
  other.ForceUpdate();
  return glm::distance(prop.GetWorldLoc(), other.GetWorldLoc());
}

bool Overlaps(MOAIProp& prop, MOAIProp& other) {
  const std::optional<Box> first = prop.AffirmWorldBounds();
  const std::optional<Box> second = other.AffirmWorldBounds();
  return first && second && first->GetRect().Touches(second->GetRect());
}

}  // namespace

void RegisterPropShortcuts(USLuaState& state) {
  state.Method<&MeasureDistance>(
      "distanceTo", "Returns how far another prop, body or transform is now, in the world.",
      "other");
  state.Method<&Overlaps>(
      "overlaps", "Returns whether two props are in layers and their world bounds meet now.",
      "other");
}

}  // namespace tuff

#include "moai/movement/PropQueries.h"

#include <algorithm>
#include <cfloat>
#include <utility>

#include "moai/scene/MOAILayer.h"

namespace tuff {
namespace {

MOAIPartition* PartitionOf(MOAIPartition& partition) { return &partition; }
MOAIPartition* PartitionOf(const MOAILayer& layer) { return layer.GetShownPartition(); }

// Props that are everywhere, such as a repeating backdrop, are at no place to be found.
template <class Test>
std::vector<MOAIProp*> FindPropsInArea(MOAIPartition* partition, const Rect& area,
                                       const Test& test) {
  std::vector<MOAIProp*> props;
  if (!partition) return props;
  const Box volume{{area.xMin, area.yMin, -FLT_MAX}, {area.xMax, area.yMax, FLT_MAX}};
  for (const FoundProp& found : partition->FindInBox(volume)) {
    const std::optional<Box> bounds = found.prop->GetWorldBounds();
    if (bounds && test(bounds->GetRect())) props.push_back(found.prop);
  }
  return props;
}

template <class Owner>
std::vector<MOAIProp*> FindInCircle(Owner& owner, float x, float y, float radius) {
  if (!(radius >= 0))
    USRefuse<"value.negativeRadius", "the radius must not be negative, got {}">(radius);
  MOAIPartition* partition = PartitionOf(owner);
  if (!partition) return {};
  return FindPropsTouching(*partition, {.radius = radius}, {x, y});
}

template <class Owner>
std::vector<MOAIProp*> FindInRect(Owner& owner, float x0, float y0, float x1, float y1) {
  return FindPropsInArea(PartitionOf(owner), Rect{x0, y0, x1, y1}.Sorted(),
                         [](const Rect& /*bounds*/) { return true; });
}

template <class Owner>
std::optional<std::pair<MOAIProp*, float>> FindNearest(Owner& owner, float x, float y, float radius,
                                                       USLuaFunction test) {
  const std::vector<MOAIProp*> props = FindInCircle(owner, x, y, radius);
  std::vector<std::pair<float, size_t>> ranks;
  for (size_t i = 0; i < props.size(); ++i) {
    const float distance = glm::distance(Vec2(props[i]->GetWorldLoc()), Vec2(x, y));
    if (distance <= radius) ranks.emplace_back(distance, i);
  }
  std::sort(ranks.begin(), ranks.end());
  for (const auto& [distance, index] : ranks) {
    if (!test) return std::pair(props[index], distance);
    const USLuaScope scope(test.state);
    scope.Push(test);
    if (!scope.DebugCall(scope.Push(props[index]), 1)) break;
    if (lua_toboolean(scope, -1) != 0) return std::pair(props[index], distance);
  }
  return std::nullopt;
}

template <class Owner>
void RegisterQueriesOf(USLuaState& state) {
  state.Method<&FindInCircle<Owner>>("findInCircle",
                                     "Returns an array of the props whose bounds touch a circle.",
                                     "x", "y", "radius");
  state.Method<&FindInRect<Owner>>("findInRect",
                                   "Returns an array of the props whose bounds touch a rectangle.",
                                   "xMin", "yMin", "xMax", "yMax");
  state.Method<&FindNearest<Owner>>(
      "findNearest",
      "Returns the nearest prop within a radius that passes a test, and its distance.", "x", "y",
      "radius", Opt("test"));
}

}  // namespace

bool ShapeTouches(const BodyShape& shape, Vec2 location, const Rect& box) {
  const Point center(location + shape.offset);
  const Point apart =
      glm::max(Point(box.xMin, box.yMin) - center, center - Point(box.xMax, box.yMax));
  return glm::length(glm::max(apart - Point(shape.half), 0.0)) <= shape.radius;
}

std::vector<MOAIProp*> FindPropsTouching(MOAIPartition& partition, const BodyShape& shape,
                                         Vec2 location) {
  const Vec2 low = location + shape.offset - shape.GetExtent();
  const Vec2 high = location + shape.offset + shape.GetExtent();
  return FindPropsInArea(&partition, {low.x, low.y, high.x, high.y},
                         [&](const Rect& bounds) { return ShapeTouches(shape, location, bounds); });
}

void RegisterLayerQueries(USLuaState& state) { RegisterQueriesOf<MOAILayer>(state); }
void RegisterPartitionQueries(USLuaState& state) { RegisterQueriesOf<MOAIPartition>(state); }

}  // namespace tuff

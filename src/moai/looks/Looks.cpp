#include "moai/looks/Looks.h"

#include "moai/gfx/MOAIRenderMgr.h"
#include "moai/shortcuts/Options.h"

namespace tuff {
namespace {

void RemoveFromWindow(MOAIRenderable& renderable) {
  MOAIRenderMgr::Get().RemoveRenderPass(renderable);
}

}  // namespace

void ShowInWindow(MOAIRenderable& renderable) {
  MOAIRenderMgr::Get().PushRenderPass(renderable);
  EndWithScope<RemoveFromWindow>(renderable);
}

Color ReadColor(const USLuaRef& value, std::string_view what, const Color& fallback) {
  const int type = value.GetType();
  if (type == LUA_TNIL) return fallback;
  if (type == LUA_TSTRING) return ParseHexColor(value.As<std::string>({}));
  const size_t count = type == LUA_TTABLE ? value.GetLength() : 0;
  if (count != 3 && count != 4)
    USRefuse<"color.type", R"({} must be a colour, such as "#f80" or {{ 1, 0.5, 0 }})">(what);
  const std::vector<float> channels = ReadNumbers(value, what, count);
  return {channels[0], channels[1], channels[2], count == 4 ? channels[3] : 1};
}

std::vector<float> ReadNumbers(const USLuaRef& value, std::string_view what, size_t limit) {
  if (value.GetType() != LUA_TTABLE)
    USRefuse<"numbers.type", "{} must be an array of numbers">(what);
  const size_t count = value.GetLength();
  if (count > limit)
    USRefuse<"numbers.count", "{} has {} numbers, and the limit is {}">(what, count, limit);
  std::vector<float> numbers(count);
  const USLuaScope scope;
  value.Push(scope);
  for (size_t i = 0; i < count; ++i) {
    numbers[i] = scope.GetField<float>(-1, i + 1, NAN);
    if (!std::isfinite(numbers[i]))
      USRefuse<"numbers.notFinite", "item {} of {} is not a finite number">(i + 1, what);
  }
  return numbers;
}

std::vector<Vec2> ReadPoints(const USLuaRef& value, std::string_view what, size_t limit) {
  // Products of coordinates then fit a float.
  constexpr float kFarthest = 1e9f;
  const std::vector<float> numbers = ReadNumbers(value, what, 2 * limit);
  if (numbers.size() % 2 != 0)
    USRefuse<"numbers.oddCount", "{} must be x, y, x, y..., but its last y is missing">(what);
  std::vector<Vec2> points(numbers.size() / 2);
  for (size_t i = 0; i < numbers.size(); ++i) {
    if (std::abs(numbers[i]) > kFarthest)
      USRefuse<"numbers.tooLarge", "item {} of {} is past the limit of {}">(i + 1, what, kFarthest);
    points[i / 2][static_cast<int>(i % 2)] = numbers[i];
  }
  return points;
}

}  // namespace tuff

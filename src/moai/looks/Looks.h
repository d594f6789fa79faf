#pragma once

#include <optional>
#include <vector>

#include "moai/animation/MOAIActionMgr.h"
#include "moai/core/HexColor.h"
#include "moai/shortcuts/MOAICleanup.h"

class MOAIRenderable;

namespace tuff {

// Bindings that the module adds to classes of lower folders.
void RegisterCanvasShortcuts(USLuaState& state);
void RegisterColorShortcuts(USLuaState& state);
void RegisterShaderShortcuts(USLuaState& state);
void RegisterShapeShortcuts(USLuaState& state);
void RegisterTrailShortcuts(USLuaState& state);
void RegisterTransitionShortcuts(USLuaState& state);

// Has `kTidy(subject)` called when the current scope stops, if there is one.
template <auto kTidy, class Subject>
void EndWithScope(Subject& subject) {
  if (MOAIActionMgr::Get().FindScope()) MOAICleanup::StartFor<kTidy>(subject)->SetAutoStop(false);
}

// Draws something over the rest of the window until the current scope stops.
void ShowInWindow(MOAIRenderable& renderable);

// The readers refuse a value of another form, and name it as `what`.

// From a string such as "#f80", or an array of three or four numbers; not premultiplied. Nil gives
// `fallback`.
Color ReadColor(const USLuaRef& value, std::string_view what, const Color& fallback = Color(1));
// From an array of finite numbers.
std::vector<float> ReadNumbers(const USLuaRef& value, std::string_view what, size_t limit);
// From an array of x, y, x, y and so on.
std::vector<Vec2> ReadPoints(const USLuaRef& value, std::string_view what, size_t limit);

}  // namespace tuff

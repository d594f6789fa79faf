#include "moai/looks/Looks.h"
#include "moai/looks/MOAIFlash.h"
#include "moai/shortcuts/Options.h"

namespace tuff {
namespace {

USRef<MOAIFlash> StartFlash(MOAIColor& target, USLuaValue color, float seconds) {
  const Color paint = TimesAlpha(ReadColor(USLuaRef(color), "the colour"));
  RequireAmount("seconds", seconds);
  USRef<MOAIFlash> flash = USNew<MOAIFlash>(&target, paint, seconds);
  flash->Start();
  return flash;
}

}  // namespace

void RegisterColorShortcuts(USLuaState& state) {
  state
      .Method<&StartFlash>("flash", "Paints it and its children in a colour, which then fades.",
                           Opt("color"), Opt("seconds", 0.1f))
      .Takes("color?: string|number[], seconds?: number");
  state.Method<&MOAIColor::GetAddedColor>(
      "getAddedColor", "Returns the r, g and b that it adds, without what it inherits.");
  state.Method(
      "setAddedColor", "Brightens its pixels and its children's by a colour; black ends that.",
      [](MOAIColor& self, float r, float g, float b) {
        self.SetAddedColor({Clamp01(r), Clamp01(g), Clamp01(b)});
      },
      "r", "g", "b", kUSLuaLeaf);
  state.MethodOverload(
      "setAddedColor", R"(The same for a colour such as "#f80".)",
      [](MOAIColor& self, std::string_view color) {
        self.SetAddedColor(TimesAlpha(ParseHexColor(color)));
      },
      "color");
}

}  // namespace tuff

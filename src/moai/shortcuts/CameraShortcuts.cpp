#include "moai/shortcuts/MOAICameraFollower.h"
#include "moai/shortcuts/MOAICameraShake.h"
#include "moai/shortcuts/Options.h"
#include "moai/shortcuts/Shortcuts.h"

namespace tuff {
namespace {

USRef<MOAICameraFollower> FollowTarget(MOAICamera& camera, MOAITransformBase& target,
                                       USLuaTable table) {
  const Options options(table, {"lag", "deadZone", "bounds", "viewport"});
  MOAICameraFollower::Rules rules;
  rules.lag = options.GetAmount("lag").value_or(0);
  if (std::array<float, 2> size{}; options.GetNumbers("deadZone", size)) {
    rules.deadZone = {std::abs(size[0]), std::abs(size[1])};
  }
  auto* viewport = options.GetObject<MOAIViewport>("viewport");
  if (std::array<float, 4> edges{}; options.GetNumbers("bounds", edges)) {
    rules.bounds = Rect{edges[0], edges[1], edges[2], edges[3]};
    if (!viewport) viewport = &GetStageViewport();
  }
  return MOAICameraFollower::Follow(camera, target, rules, viewport);
}

USRef<MOAICameraShake> ShakeCamera(MOAICamera& camera, float distance, float seconds) {
  RequireAmount("distance", distance);
  RequireAmount("seconds", seconds);
  USRef<MOAICameraShake> shake = USNew<MOAICameraShake>(&camera, distance, seconds);
  shake->Start();
  return shake;
}

}  // namespace

void RegisterCameraShortcuts(USLuaState& state) {
  state
      .Method<&FollowTarget>("follow", "Keeps the camera on a prop, body or other transform.",
                             "target", Opt("options"))
      .Takes(
          "target: MOAITransformBase, options?: { lag?: number, deadZone?: number[], "
          "bounds?: number[], viewport?: MOAIViewport }");
  state.Method<&ShakeCamera>("shake", "Shakes the view, less and less.", "distance",
                             Opt("seconds", 0.25f));
}

}  // namespace tuff

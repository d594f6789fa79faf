#include "moai/movement/MOAIFlock.h"

#include "moai/data/DataFiles.h"
#include "moai/files/FileSystem.h"
#include "moai/movement/MOAIFlowField.h"

namespace {

void LoadBehavior(MOAIFlock& flock, const std::string& path, tuff::Problems& problems) {
  const USLuaScope scope;
  const int function = scope.GetTop() + 1;
  if (tuff::FileSystem::Get().LoadScript(scope, path) != 0 || lua_pcall(scope, 0, 2, 0) != 0) {
    problems.Add(scope.GetValue<std::string>(-1, path + ": the script raised an error"));
  } else if (!lua_isfunction(scope, function)) {
    problems.Add(fmt::format("{}: the script must return a function, got {}", path,
                             scope.Describe(function)));
  } else if (!scope.IsNil(-1) && !scope.IsType(-1, LUA_TNUMBER)) {
    problems.Add(
        fmt::format("{}: the weight must be a number, got {}", path, scope.Describe(function + 1)));
  } else {
    try {
      flock.AddScriptedBehavior({{scope, function}}, scope.GetValue(-1, 1.f));
    } catch (const USLuaRefusal& refusal) {
      problems.Add(fmt::format("{}: {}", path, refusal.what()));
    }
  }
}

USLuaPushed LoadBehaviors(MOAIFlock& flock, std::string_view folder, USLuaArgs stack) {
  tuff::Problems problems;
  for (const std::string& path : tuff::ListFiles(folder, {".lua"}, problems)) {
    LoadBehavior(flock, path, problems);
  }
  return problems.PushOutcome(stack.state);
}

}  // namespace

void MOAIFlock::RegisterLuaClass(USLuaState& state) {
  MOAIAction::RegisterLuaClass(state);
  state.Constant("SEPARATE", Behavior::Separate);
  state.Constant("ALIGN", Behavior::Align);
  state.Constant("COHERE", Behavior::Cohere);
  state.Constant("FLEE", Behavior::Flee);
  state.Constant("CHASE", Behavior::Chase);
}

void MOAIFlock::RegisterLuaFuncs(USLuaState& state) {
  MOAIAction::RegisterLuaFuncs(state);
  state.Method(
      "addAgent", "Makes the flock move a prop or transform, from a velocity.",
      [](MOAIFlock& self, MOAITransform& prop, float vx, float vy) {
        self.AddAgent(prop, {vx, vy});
      },
      "prop", Opt("vx", 0.f), Opt("vy", 0.f));
  state.Method<&MOAIFlock::AddBehavior>(
      "addBehavior", "Adds a native behaviour, or changes its weight; 0 removes it.", "behavior",
      Opt("weight", 1.f), kUSLuaLeaf);
  state.MethodOverload<&MOAIFlock::AddScriptedBehavior>(
      "addBehavior", "The same for a function(agent, friends, enemies) that returns a steering.",
      "behavior", Opt("weight", 1.f));
  state.MethodOverload<&MOAIFlock::AddFieldBehavior>(
      "addBehavior", "The same for a flow field, which agents follow at their greatest speed.",
      "behavior", Opt("weight", 1.f));
  state.Method(
      "findAgents", "Returns an array of the props within a distance of a point.",
      [](MOAIFlock& self, float x, float y, float radius) {
        return self.FindAgents({x, y}, radius);
      },
      "x", "y", "radius");
  state.Method<&MOAIFlock::GetAgentCount>("getAgentCount", "Returns the number of agents.");
  state.Method<&MOAIFlock::GetVelocity>("getVelocity", "Returns an agent's velocity.", "prop");
  state
      .Method<&LoadBehaviors>(
          "loadBehaviors", "Adds the function, and weight, that each script in a folder returns.",
          "folder", kUSLuaStack)
      .Returns("boolean?, string?");
  state.Method<&MOAIFlock::RemoveAgent>("removeAgent", "Stops moving a prop.", "prop");
  state.Method<&MOAIFlock::SetAcceleration>("setAcceleration",
                                            "Sets the greatest change of velocity in a second.",
                                            "acceleration", kUSLuaLeaf);
  state.Method<&MOAIFlock::SetEnemies>("setEnemies", "Sets the flock to flee or chase.",
                                       Opt("enemies"));
  state.Method<&MOAIFlock::SetFacing>(
      "setFacing", "Sets whether props turn to point their x axis where they go.",
      Opt("facing", true), kUSLuaLeaf);
  state.Method(
      "setRadius", "Sets how far agents see friends, and enemies; by default twice as far.",
      [](MOAIFlock& self, float friends, std::optional<float> enemies) {
        self.SetRadius(friends, enemies.value_or(2 * friends));
      },
      "friendRadius", Opt("enemyRadius"), kUSLuaLeaf);
  state.Method<&MOAIFlock::SetSpeedRange>("setSpeedRange", "Sets the least and greatest speed.",
                                          "minSpeed", "maxSpeed", kUSLuaLeaf);
  state.Method(
      "setVelocity", "Sets an agent's velocity.",
      [](MOAIFlock& self, MOAITransform& prop, float vx, float vy) {
        self.SetVelocity(prop, {vx, vy});
      },
      "prop", "vx", "vy", kUSLuaLeaf);
  state.Method(
      "setWrap", "Brings agents that leave a rectangle back on its other side.",
      [](MOAIFlock& self, float xMin, float yMin, float xMax, float yMax) {
        self.SetWrap({xMin, yMin}, {xMax, yMax});
      },
      "xMin", "yMin", "xMax", "yMax", kUSLuaLeaf);
  state.Method<&MOAIFlock::ClearWrap>("clearWrap", "Undoes setWrap.", kUSLuaLeaf);
}

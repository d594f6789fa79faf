#include <doctest/doctest.h>

#include "aku/Modules.h"
#include "moai/core/MOAIVec.h"
#include "moai/gameplay/Components.h"
#include "moai/gameplay/MOAIEventMgr.h"
#include "moai/gameplay/MOAIFlowNode.h"
#include "moai/gameplay/MOAIScriptAction.h"
#include "moai/movement/MOAIFlock.h"
#include "moai/scene/MOAIProp.h"
#include "moai/sim/MOAISim.h"

namespace {

struct Game : MOAIContext {
  Game() {
    tuff::StartModules(*this);
    GetLog().SetSink([this](USLogLevel /*level*/, std::string_view text) { log += text; });
  }
  ~Game() override { GetLog().SetSink(nullptr); }

  void Run(std::string_view code) { REQUIRE_MESSAGE(RunString(code, "=test"), log); }
  std::string Evaluate(const std::string& expression) {
    Run("result = tostring(" + expression + ")");
    return USLuaRef::GetGlobal("result").As<std::string>({});
  }
  static void Step(int count = 1) {
    for (int i = 0; i < count; ++i) MOAISim::Get().UpdateWithStep(1.0 / 60);
  }

  std::string log;
};

struct Coin {
  static constexpr const char* kName = "coin";
  static inline int conversions = 0;

  void ToLua(const USLuaState& state) const {
    ++conversions;
    lua_newtable(state);
    state.SetField(-1, "value", value);
  }
  static std::optional<Coin> FromLua(const USLuaState& state, int index) {
    ++conversions;
    if (!state.IsType(index, LUA_TTABLE)) return std::nullopt;
    return Coin{state.GetField(index, "value", 0)};
  }

  int value;
};

class Attempt : public MOAIAction {
  DECL_LUA_FACTORY(Attempt)

  Attempt() { RTTI_SINGLE(MOAIAction) }
  bool IsDone() override { return updates > 0; }
  bool HasSucceeded() override { return succeeds; }
  void OnUpdate(float /*step*/) override { ++updates; }

  int updates = 0;
  bool succeeds = true;
};

class Monster : public MOAIProp {
  DECL_LUA_FACTORY(Monster)

  Monster() { RTTI_SINGLE(MOAIProp) }
};

}  // namespace

TEST_CASE_FIXTURE(Game,
                  "a typed event is converted once, and only for a listener of another form") {
  int total = 0;
  for (int i = 0; i < 2; ++i) {
    MOAIEventMgr::AddListener<Coin>([&](const Coin& coin) { total += coin.value; });
  }
  Coin::conversions = 0;
  MOAIEventMgr::Get().Send(Coin{1});
  CHECK(total == 2);
  CHECK(Coin::conversions == 0);

  Run("total = 0 for _ = 1, 3 do MOAIEventMgr.addListener('coin', function(coin) "
      "total = total + coin.value end) end");
  MOAIEventMgr::Get().Post(Coin{10});
  CHECK(total == 2);
  Step();
  CHECK(total == 22);
  CHECK(Evaluate("total") == "30");
  CHECK(Coin::conversions == 1);

  Run("MOAIEventMgr.send('coin', { value = 100 })");
  CHECK(total == 222);
  CHECK(Coin::conversions == 2);
}

TEST_CASE_FIXTURE(Game, "a payload that does not fit is reported, and a throw ends one listener") {
  int heard = 0;
  const auto thrower = MOAIEventMgr::AddListener<Coin>([](const Coin&) { USRefuse("no change"); });
  MOAIEventMgr::AddListener<Coin>([&](const Coin&) { ++heard; });
  Run("MOAIEventMgr.send('coin', 'heads')");
  CHECK(log.find("not what its listener expects") != std::string::npos);
  MOAIEventMgr::Get().Send(Coin{1});
  CHECK(log.find("no change") != std::string::npos);
  CHECK(!thrower->IsActive());
  CHECK(heard == 1);
}

TEST_CASE_FIXTURE(Game, "C++ and Lua actions chain in either order, on success only") {
  REGISTER_LUA_CLASS(Attempt)
  Run("script = MOAIScriptAction.new { onUpdate = function(self) self:succeed() end }");
  auto* script = USLuaRef::GetGlobal("script").AsObject<MOAIScriptAction>();
  const auto before = USNew<Attempt>();
  const auto failing = USNew<Attempt>();
  const auto never = USNew<Attempt>();
  failing->succeeds = false;
  before->SetNext(script);
  script->SetNext(failing);
  failing->SetNext(never);
  before->Start();
  Step(4);
  CHECK(script->GetStatus() == MOAIScriptAction::Status::Succeeded);
  CHECK(failing->updates == 1);
  CHECK(never->updates == 0);
}

TEST_CASE_FIXTURE(Game, "a prop class that is registered later takes components") {
  REGISTER_LUA_CLASS(Monster)
  Run("monster = Monster.new() "
      "monster:addScript(MOAIScriptAction.new { onDestroy = function() gone = true end })");
  auto* monster = USLuaRef::GetGlobal("monster").AsObject<MOAIProp>();
  REQUIRE(tuff::Components::Get().GetScripts(*monster).size() == 1);
  tuff::Components::Get().Destroy(*monster);
  CHECK(Evaluate("gone") == "true");
}

TEST_CASE_FIXTURE(Game, "a C++ event triggers a flow node that C++ has wired") {
  Run("MOAIScriptNode.define('Pay', { rate = 'number' }, function(inputs, coin) "
      "paid = inputs.rate * coin.value end)");
  const auto lever = USNew<MOAITransform>();
  lever->SetLoc(3, 0);
  const auto node = USNew<MOAIFlowNode>(tuff::FlowDefinitions::Get().Require("Pay"));
  node->LinkInput("rate", *lever, MOAITransform::ATTR_X_LOC);
  node->SetTriggers({Coin::kName});
  node->Start();
  MOAIEventMgr::Get().Send(Coin{5});
  CHECK(Evaluate("paid") == "15");
}

TEST_CASE_FIXTURE(Game, "C++ reads a temporary vector until the step ends") {
  const USLuaScope scope;
  REQUIRE(MOAIVec::Get().PushTemporary(scope, {1, 2}));
  CHECK(MOAIVec::Get().Read(scope, -1).value_or(MOAIVec::Value(0)).y == 2);
  MOAIVec::Get().ExpireTemporaries();
  CHECK(!MOAIVec::Get().Read(scope, -1).has_value());
}

TEST_CASE("cohesion over the grid equals a sum over all pairs") {
  constexpr float kRadius = 7;
  std::vector<tuff::Float4> motions;
  for (int i = 0; i < 500; ++i) {
    const auto t = static_cast<float>(i);
    motions.push_back(
        tuff::Float4{std::sin(t * t) * (i % 100 == 0 ? 9e4f : 50), std::cos(t * 7.3f) * 40, 0, 0});
  }
  tuff::AgentGrid grid;
  grid.Build(motions, kRadius);
  std::vector<tuff::Vec2> steering(motions.size(), tuff::Vec2(0));
  tuff::SteerByFriends(grid, {.separate = 0, .align = 0, .cohere = 1}, 1, steering);
  for (size_t id = 0; id < motions.size(); ++id) {
    tuff::Float4 sum{};
    float others = -1;
    for (const tuff::Float4 other : motions) {
      const tuff::Float4 offset = other - motions[id];
      if (std::hypot(offset[0], offset[1]) >= kRadius) continue;
      sum += offset;
      ++others;
    }
    sum /= std::max(others, 1.f) * kRadius;
    REQUIRE(std::hypot(steering[id].x - sum[0], steering[id].y - sum[1]) < 1e-4);
  }
}

TEST_CASE_FIXTURE(Game, "a flock moves a transform from where a script last put it") {
  const auto flock = USNew<MOAIFlock>();
  const auto agent = USNew<MOAITransform>();
  flock->AddAgent(*agent, {60, 0});
  flock->Start();
  Step(2);
  CHECK(agent->GetLoc().x == doctest::Approx(1));
  agent->SetLoc(NAN, 0);
  Step();
  agent->SetLoc(10, 0);
  Step();
  CHECK(agent->GetLoc().x == doctest::Approx(11));
}

#include <doctest/doctest.h>

#include "aku/Modules.h"
#include "moai/animation/MOAIActionMgr.h"
#include "moai/animation/MOAINodeMgr.h"
#include "moai/animation/MOAITimer.h"

namespace {

class CountingTimer : public MOAITimer {
  DECL_LUA_FACTORY(CountingTimer)

 public:
  CountingTimer() { RTTI_SINGLE(MOAITimer) }

  int steps = 0;
  int nodeUpdates = 0;
  bool refuses = false;

 protected:
  void OnUpdate(float step) override {
    MOAITimer::OnUpdate(step);
    ++steps;
    if (refuses) USRefuse("not today");
  }
  void OnDepNodeUpdate() override {
    ++nodeUpdates;
    if (refuses) USRefuse("nor tomorrow");
  }
};

struct WalkFixture : MOAIContext {
  WalkFixture() {
    StartModule(tuff::AnimationModule());
    REGISTER_LUA_CLASS(CountingTimer)
    GetLog().SetSink([this](USLogLevel, std::string_view text) { log += text; });
  }

  static USRef<CountingTimer> StartTimer() {
    USRef<CountingTimer> timer = USNew<CountingTimer>();
    timer->Start();
    return timer;
  }

  void Step(int count) {
    for (int step = 0; step < count; ++step) {
      MOAIActionMgr::Get().Update(0.1f);
      MOAINodeMgr::Get().Update();
      GetLog().FlushWarnings();
    }
  }

  std::string log;
};

}  // namespace

TEST_CASE_FIXTURE(WalkFixture,
                  "a timer's subclass is updated as a node though nothing depends on it") {
  const USRef<CountingTimer> timer = StartTimer();
  Step(3);
  CHECK(timer->nodeUpdates == 3);
}

TEST_CASE_FIXTURE(WalkFixture, "an update that throws is named once, and the walks go on") {
  const USRef<CountingTimer> faulty = StartTimer();
  const USRef<CountingTimer> after = StartTimer();
  faulty->refuses = true;
  Step(3);
  CHECK(after->steps == 3);
  CHECK(after->nodeUpdates == 3);
  CHECK(faulty->nodeUpdates == 3);
  CHECK(log == "warning: CountingTimer: not today\nwarning: CountingTimer: nor tomorrow\n");
}

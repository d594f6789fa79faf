#include <doctest/doctest.h>

#include <algorithm>
#include <chrono>

#include "NoThreads.h"
#include "aku/Modules.h"
#include "moai/sim/MOAISim.h"

TEST_CASE_FIXTURE(NoThreads, "without threads, a soaking frame returns without sleeping") {
  using Clock = std::chrono::steady_clock;
  MOAIContext context;
  context.StartModule(tuff::CoreModule());
  context.StartModule(tuff::SimModule());
  REQUIRE(context.RunString(
      "MOAISim.setLoopFlags(MOAISim.SIM_LOOP_ALLOW_SOAK) MOAISim.setCpuBudget(1e6)", "=test"));
  MOAISim::Get().Update();  // The first frame never soaks.

  // Each sleep would last a second or more. The shortest frame counts, as any may be interrupted.
  Clock::duration shortest = Clock::duration::max();
  for (int frame = 0; frame < 20; ++frame) {
    const Clock::time_point start = Clock::now();
    MOAISim::Get().Update();
    shortest = std::min(shortest, Clock::now() - start);
  }
  CHECK(shortest < std::chrono::seconds(1));
}

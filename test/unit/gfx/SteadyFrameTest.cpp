#include "CountedAllocations.h"
#include "aku/Modules.h"
#include "gfx/Canvas.h"
#include "moai/files/FileSystem.h"
#include "moai/sim/MOAISim.h"

TEST_CASE("a steady frame of the benchmarks allocates nothing") {
  for (const std::string workload : {"eased", "world", "tilemap", "particles"}) {
    CAPTURE(workload);
    const Canvas canvas;
    MOAIContext& context = MOAIContext::Get();
    tuff::StartModules(context);
    REQUIRE(tuff::FileSystem::Get().SetWorkingDirectory(TUFF_BENCH_FOLDER));
    REQUIRE(context.RunString("print = function() end require 'moai." + workload + "'", "=test"));

    const auto runFrames = [](int count) {
      const size_t before = tAllocations;
      for (int frame = 0; frame < count; ++frame) {
        MOAISim::Get().UpdateWithStep(1.0 / 60);
        MOAISim::Get().Render();
      }
      return tAllocations - before;
    };
    REQUIRE(runFrames(8) > 0);
    CHECK(runFrames(8) == 0);
    CHECK(MOAIRenderMgr::Get().GetDrawCount() > 0);
  }
}

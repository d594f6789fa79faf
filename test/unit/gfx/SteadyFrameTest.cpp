#include "CountedAllocations.h"
#include "aku/Modules.h"
#include "gfx/Canvas.h"
#include "moai/files/FileSystem.h"
#include "moai/sim/MOAISim.h"

namespace {

size_t CountAllocationsOfFrames(int count) {
  const size_t before = tAllocations;
  for (int frame = 0; frame < count; ++frame) {
    MOAISim::Get().UpdateWithStep(1.0 / 60);
    MOAISim::Get().Render();
  }
  return tAllocations - before;
}

}  // namespace

TEST_CASE("an idle interface of a thousand widgets allocates nothing") {
  const Canvas canvas;
  MOAIContext& context = MOAIContext::Get();
  tuff::StartModules(context);
  REQUIRE(context.RunString(R"(
    MOAISim.openWindow("test", 1280, 720)
    local grid = MOAIRenderMgr.addLayer():addPanel { columns = 25, size = 6 }
    for number = 1, 200 do
      grid:addButton("Button " .. number, { tooltip = "A tip" })
      grid:addLabel("Label")
      grid:addToggle("On")
      grid:addSlider("", { width = 30 })
      grid:addField("Text", { width = 30 })
    end)",
                            "=test"));
  REQUIRE(CountAllocationsOfFrames(40) > 0);
  CHECK(CountAllocationsOfFrames(8) == 0);
  CHECK(MOAIRenderMgr::Get().GetDrawCount() > 0);
}

TEST_CASE("a steady frame of the benchmarks allocates nothing") {
  for (const std::string workload : {"eased", "world", "tilemap", "particles"}) {
    CAPTURE(workload);
    const Canvas canvas;
    MOAIContext& context = MOAIContext::Get();
    tuff::StartModules(context);
    REQUIRE(tuff::FileSystem::Get().SetWorkingDirectory(TUFF_BENCH_FOLDER));
    REQUIRE(context.RunString("print = function() end require 'moai." + workload + "'", "=test"));

    REQUIRE(CountAllocationsOfFrames(8) > 0);
    CHECK(CountAllocationsOfFrames(8) == 0);
    CHECK(MOAIRenderMgr::Get().GetDrawCount() > 0);
  }
}

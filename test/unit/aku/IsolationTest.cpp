#include <malloc.h>

#include <array>
#include <fstream>
#include <latch>
#include <thread>

#include "Hosted.h"

namespace {

// Uses every class, and leaves a game in full swing.
constexpr const char* kBusyGame = R"(
  MOAIUntzSystem.initialize()
  objects = {}
  for name, class in pairs(_G) do
    if name:match("^MOAI") and class.new then objects[name] = class.new() end
  end
  local layer, deck, image = MOAILayer2D.new(), MOAIGfxQuad2D.new(), MOAIImage.new()
  image:init(16, 16)
  deck:setTexture(image)
  MOAIRenderMgr.setRenderTable({ layer })
  for i = 1, 50 do
    prop = MOAIProp2D.new()
    prop.itself = prop
    prop:setDeck(deck)
    prop:moveLoc(i, 0, 1, MOAIEaseType.LINEAR)
    layer:insertProp(prop)
  end
  if MOAIBox2DWorld then
    local world = MOAIBox2DWorld.new()
    for i = 1, 3 do world:addBody(MOAIBox2DBody.DYNAMIC, i / 2, 0):addRect(0, 0, 1, 1) end
    world:start()
  end
  MOAIDataBuffer.new():loadAsync("missing.bin")
  MOAICoroutine.new():run(function()
    while true do MOAIJsonParser.decode(MOAIJsonParser.encode({ coroutine.yield() })) end
  end)
)";

std::string PlayBusyGame(int steps) {
  const Hosted hosted;
  AKUUseVirtualClock();
  AKURunString(kBusyGame);
  for (int step = 0; step <= steps; ++step) AKUUpdateWithStep(0.125);
  return AKUGetErrorCount() == 0 ? Evaluate("prop:getLoc()") : hosted.log;
}

size_t CountHeapBytes() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

// Pools map their own memory, which the heap's count leaves out.
size_t CountMappedPages() {
  size_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  return pages;
}

}  // namespace

TEST_CASE("games that start, play and end on two threads at once do not disturb each other") {
  std::array<std::vector<std::string>, 2> results;
  std::latch start(2);
  const auto play = [&](size_t index, int steps) {
    start.arrive_and_wait();
    for (int round = 0; round < 5; ++round) results[index].push_back(PlayBusyGame(steps));
  };
  std::thread first(play, 0, 2);
  std::thread second(play, 1, 4);
  first.join();
  second.join();
  CHECK(results[0] == std::vector<std::string>(5, "12.5"));
  CHECK(results[1] == std::vector<std::string>(5, "25"));
}

TEST_CASE("a thousand contexts leave no memory behind") {
  constexpr size_t kCycles = 1000;
  // Libraries and the allocator fill their caches first.
  for (int cycle = 0; cycle < 50; ++cycle) REQUIRE(PlayBusyGame(2) == "12.5");
  const size_t heapBefore = CountHeapBytes();
  [[maybe_unused]] const size_t pagesBefore = CountMappedPages();
  for (size_t cycle = 0; cycle < kCycles; ++cycle) PlayBusyGame(2);
  // The least that a cycle could leak is a block of 32 bytes, or a page.
  CHECK(CountHeapBytes() < heapBefore + kCycles * 32);
#ifndef __SANITIZE_ADDRESS__  // It maps ever more to keep freed blocks in quarantine.
  CHECK(CountMappedPages() < pagesBefore + kCycles);
#endif
}

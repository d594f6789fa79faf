#pragma once

#include "Hosted.h"

// Uses every class, and leaves a game in full swing.
inline constexpr const char* kBusyGame = R"(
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

inline std::string PlayBusyGame(int steps) {
  const Hosted hosted;
  AKUUseVirtualClock();
  AKURunString(kBusyGame);
  for (int step = 0; step <= steps; ++step) AKUUpdateWithStep(0.125);
  return AKUGetErrorCount() == 0 ? Evaluate("prop:getLoc()") : hosted.log;
}

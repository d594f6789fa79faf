-- origin: decided
-- frames: 3
-- A coroutine may drop the actions above it and make garbage until they are collected.
local outer = MOAIAction.new():start()
local thread = MOAICoroutine.new()
thread:run(function()
  outer:stop():clear()
  outer, thread = nil, nil
  local before = MOAISim.getLuaObjectCount()
  for _ = 1, 20 do
    for _ = 1, 1000 do MOAITimer.new() end
    collectgarbage()
  end
  print("piled up", MOAISim.getLuaObjectCount() - before > 2000)
end)
thread:attach(MOAIAction.new():start(outer))

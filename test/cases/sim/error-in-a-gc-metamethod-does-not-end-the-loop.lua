-- origin: decided
-- frames: 3
-- exit: 1
-- stderr: from __gc
local frames = 0
MOAICoroutine.new():run(function()
  while true do
    frames = frames + 1
    coroutine.yield()
  end
end)
MOAISim.setListener(MOAISim.EVENT_FINALIZE, function() print("frames", frames) end)
collectgarbage("stop")
getmetatable(newproxy(true)).__gc = function() error("from __gc") end

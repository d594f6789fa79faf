-- origin: decided
-- frames: 4
-- A coroutine's new function does not wait for what the old one was blocked on.
local endless, worker = MOAITimer.new(), MOAICoroutine.new()
endless:setMode(MOAITimer.LOOP)
worker:run(MOAICoroutine.blockOnAction, endless:start())
MOAICoroutine.new():run(function()
  coroutine.yield()
  worker:run(print, "runs")
end)

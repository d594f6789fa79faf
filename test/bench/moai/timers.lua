-- 20,000 repeating timers of 0.2 to 2 seconds, with listeners.
local common, stage = require "common", require "moai.stage"
local random = common.random

local rings = 0
for _ = 1, 20000 * common.SCALE do
  local timer = MOAITimer.new()
  timer:setSpan(random(0.2, 2))
  timer:setMode(MOAITimer.LOOP)
  timer:setListener(MOAITimer.EVENT_TIMER_LOOP, function() rings = rings + 1 end)
  timer:start()
end
function common.check() return rings end
stage.run()

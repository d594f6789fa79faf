-- origin: decided
-- frames: 7
-- An action that its own stop listener starts again gets an ordinary start, and cannot stall a step.
MOAISim.setStep(0.1)
local timer = MOAITimer.new()
timer:setSpan(0.15)
timer:setListener(MOAITimer.EVENT_STOP, function() timer:start() end)
timer:start()
local instant = MOAIAction.new()
instant:setListener(MOAIAction.EVENT_STOP, function() instant:start() end)
instant:start()
local group = MOAIAction.new()
local child = MOAITimer.new():attach(group)
child:setListener(MOAITimer.EVENT_STOP, function() child:attach(group) end)
print("after clear", group:clear():isDone(), child:isActive())
MOAICoroutine.new():run(function()
  for _ = 1, 5 do
    coroutine.yield()
    print(string.format("%.2f", timer:getTime()))
  end
end)

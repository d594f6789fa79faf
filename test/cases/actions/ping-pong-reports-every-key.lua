-- origin: decided
-- frames: 8
-- Keys just before a turn fire, and the key at the turn fires once, before the span ends.
MOAISim.setStep(0.4)
local curve, timer, seen = MOAIAnimCurve.new(), MOAITimer.new(), {}
curve:reserveKeys(3)
for index, time in ipairs({ 0, 0.9, 1 }) do curve:setKey(index, time, 0) end
timer:setCurve(curve)
timer:setMode(MOAITimer.PING_PONG)
timer:setListener(MOAITimer.EVENT_TIMER_KEYFRAME, function(_, index) seen[#seen + 1] = index end)
timer:setListener(MOAITimer.EVENT_TIMER_END_SPAN, function() seen[#seen + 1] = "end" end)
timer:start()
MOAISim.setListener(MOAISim.EVENT_FINALIZE, function() print(table.concat(seen, " ")) end)

-- origin: decided
-- frames: 12
local finished = 0
local Instant = {}
function Instant:onStart() self:succeed() end
function Instant.onSuccess() finished = finished + 1 end
local head = MOAIScriptAction.new(Instant)
local tail = head
for _ = 2, 5000 do tail = tail:setNext(MOAIScriptAction.new(Instant)) end
tail:setListener(MOAIAction.EVENT_STOP, function() print(finished) end)
head:start()

local outermost = MOAIAction.new():setScope():start()
local innermost = outermost
for _ = 1, 50000 do innermost = MOAIAction.new():setScope():start(innermost) end
outermost:stop()
print(innermost:isActive())

local first = MOAIEventMgr.addListener("first", print)
local last = first
for number = 1, 100000 do last = MOAIEventMgr.addListener("event" .. number, print, last) end
first:stop()
print(last:isActive())

-- origin: decided
-- frames: 40
local Base = {}
for _, hook in ipairs { "onStart", "onSuccess", "onFail", "onAbort" } do
  Base[hook] = function(self) print(self.name, hook) end
end
local Countdown = MOAIScriptAction.derive(Base)
function Countdown:onUpdate(elapsed)
  print(self.name, "elapsed", elapsed)
  self.left = self.left - 1
  if self.left == 0 then self[self.outcome](self) end
end
local function countdown(name, left, outcome)
  return MOAIScriptAction.new(Countdown, { name = name, left = left, outcome = outcome })
end

local transform = MOAITransform2D.new()
local first, last = countdown("first", 2, "succeed"), countdown("last", 1, "fail")
first:setInterval(0.1)
local coroutineStep = MOAICoroutine.new()
coroutineStep:run(function() print("the ease is at", (transform:getLoc())) end)
first:setNext(transform:moveLoc(10, 0, 0.1)):setNext(coroutineStep):setNext(last):setNext(countdown("never", 1))
print(first:getStatus() == MOAIScriptAction.IDLE, first:getNext():isActive())
first:start()

local stopped = countdown("stopped", 9)
stopped:setNext(countdown("never", 1))
stopped:start():stop()

MOAICoroutine.new():run(function()
  for _ = 1, 30 do coroutine.yield() end
  print(first:getStatus() == MOAIScriptAction.SUCCEEDED, last:getStatus() == MOAIScriptAction.FAILED,
    stopped:getStatus() == MOAIScriptAction.ABORTED)
  local paused = countdown("paused", 5):start()
  paused:pause()
  coroutine.yield()
  Countdown.onUpdate = function(self) print("the new hook") self:abort() end
  paused:pause(false)
end)

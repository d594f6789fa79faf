-- origin: decided
-- frames: 130
local step = 0
MOAICoroutine.spawn(function()
  while true do
    step = step + 1
    coroutine.yield()
  end
end)

print(pcall(MOAICoroutine.wait, 1))
print(pcall(MOAICoroutine.callInScope, "title"))

MOAICoroutine.spawn(function(name)
  MOAICoroutine.wait(0)
  print(name, step)
  MOAICoroutine.wait(0.5)
  print("half a second", step)
  local transform = MOAITransform2D.new()
  MOAICoroutine.callInScope(function()
    transform:moveLoc(60, 0, 1, MOAIEaseType.LINEAR)
    MOAICoroutine.spawn(function()
      MOAICoroutine.wait(0.6)
      print("never")
    end)
    MOAICoroutine.blockOnAction(MOAITransform2D.new():moveLoc(1, 0, 0.24))
  end)
  print("left the scope", step, transform:getLoc())
  MOAICoroutine.wait(1)
  print("its ease ended with it", step, transform:getLoc())
end, "no time")

MOAICoroutine.spawn(function()
  MOAICoroutine.wait(0.2)
  print("at half speed", step)
end):throttle(0.5)

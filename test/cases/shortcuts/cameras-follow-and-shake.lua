-- origin: decided
-- frames: 120
-- tolerance: 0.01
-- stderr: bounds must be an array of 4 finite numbers
MOAISim.openWindow("case", 100, 50)
local camera, target = MOAICamera2D.new(), MOAITransform2D.new()

local function moveTarget(name, x, y, seconds)
  target:setLoc(x, y)
  MOAICoroutine.wait(seconds or 0.05)
  print(name, camera:getLoc())
end

MOAICoroutine.spawn(function()
  target:setLoc(7, 8)
  local first = camera:follow(target)
  print("at once", camera:getLoc())
  target:moveLoc(60, 0, 0.1)
  MOAICoroutine.wait(0.05)
  print("not a step behind a later action", camera:getWorldLoc() - target:getWorldLoc())
  MOAICoroutine.wait(0.1)

  target:setLoc(0, 0)
  local lagging = camera:follow(target, { lag = 0.5 })
  print("replaced", first:isActive())
  coroutine.yield()
  moveTarget("1 - 1/e of the way", 100, 0, 0.5)
  lagging:snap()
  print("snapped", camera:getLoc())

  camera:follow(target, { deadZone = { 20, 10 } })
  moveTarget("in the dead zone", 109, -4)
  moveTarget("past it", 130, -20)

  local bounded = camera:follow(target, { bounds = { 0, 0, 300, 40 } })
  moveTarget("at the edge, and centred where the bounds are too small", 290, 500)
  camera:setScl(2, 2)
  moveTarget("zoomed out", 290, 500)
  print("refused", camera:follow(target, { bounds = { 1, 2 } }), camera:follow(camera), bounded:isActive())
  bounded:stop()
  moveTarget("stopped", 0, 0)

  local shake, farthest = camera:shake(4, 0.3), 0
  while shake:isActive() do
    farthest = math.max(farthest, math.abs((camera:getPiv())))
    coroutine.yield()
  end
  print("shaken", farthest > 2 and farthest <= 4, camera:getPiv())
  shake = camera:shake(4)
  MOAICoroutine.wait(0.05)
  shake:stop()
  print("a stop puts it back", camera:getPiv())
end)

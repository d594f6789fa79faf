-- A fast ball stops at a thin wall, unless continuous collision is off.
-- origin: decided
-- frames: 12
local function shoot(continuous)
  local world = MOAIBox2DWorld.new()
  world:setContinuous(continuous)
  world:start()
  world:addBody(MOAIBox2DBody.STATIC):addRect(2.2, -5, 2.3, 5)
  local ball = world:addBody(MOAIBox2DBody.DYNAMIC)
  ball:addCircle(0, 0, 0.1)
  ball:setLinearVelocity(90, 0)
  return ball
end

local stopped, passed = shoot(true), shoot(false)
MOAICoroutine.new():run(function()
  for _ = 1, 8 do coroutine.yield() end
  print(stopped:getPosition() < 2.2, passed:getPosition() > 2.3)
end)

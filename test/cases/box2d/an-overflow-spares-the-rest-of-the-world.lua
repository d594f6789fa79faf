-- Finite values that overflow in a step put the bodies back, and the world then goes on.
-- frames: 80
-- tolerance: 0.02
-- stderr: overflowed
-- origin: decided
local world = MOAIBox2DWorld.new():start()
world:setGravity(0, -10)
local ground = world:addBody(MOAIBox2DBody.STATIC)
ground:addRect(-50, -1, 50, 0)
local function box(x)
  local body = world:addBody(MOAIBox2DBody.DYNAMIC, x, 1)
  body:addRect(-1, -1, 1, 1)
  return body
end
local bystander, victim = box(10), box(0)
world:addRopeJoint(ground, victim, 5, 0, 0, 0, 0, true)
MOAICoroutine.new():run(function()
  for _ = 1, 10 do coroutine.yield() end
  victim:setMassData(1e18)
  victim:setGravityScale(1e18)
  world:setGravity(0, -1e6)
  coroutine.yield()
  victim:resetMassData()
  victim:setGravityScale(1)
  world:setGravity(0, -10)
  bystander:setLinearVelocity(0, 2)
  for _ = 1, 60 do coroutine.yield() end
  print("ground", ground:getLinearVelocity(), ground:getPosition())
  print("victim", victim:getPosition())
  print("bystander", bystander:getPosition())
end)

-- A handler may recompute a mass or turn a sensor solid; both count from the end of the step.
-- frames: 70
-- tolerance: 0.02
-- origin: decided
local world = MOAIBox2DWorld.new():start()
world:setGravity(0, -10)
world:addBody(MOAIBox2DBody.STATIC):addRect(-5, -1, 5, 0)
local body = world:addBody(MOAIBox2DBody.DYNAMIC, 0, 1.2)
local fixture = body:addRect(-1, -1, 1, 1)
fixture:setSensor()
local kept
fixture:setCollisionHandler(function(_, _, _, arbiter)
  kept = arbiter
  fixture:setSensor(false)
  arbiter:setContactEnabled(true)
  fixture:setDensity(2)
  body:setFixedRotation(true)
  print("in the step", body:getMass(), body:isFixedRotation())
end, MOAIBox2DArbiter.BEGIN)
MOAICoroutine.new():run(function()
  for _ = 1, 60 do coroutine.yield() end
  print("afterwards", body:getMass(), body:getInertia(), body:getPosition())
  print("kept arbiter", kept:getNormalImpulse(), kept:getContactNormal())
end)

-- origin: decided
-- frames: 60
-- stderr: the fixture is not part of this contact
local world = MOAIBox2DWorld.new():start()
world:setGravity(0, -10)
local floor = world:addBody(MOAIBox2DBody.STATIC):addRect(-5, -1, 5, 0)
local stranger = world:addBody(MOAIBox2DBody.STATIC, 50, 0):addCircle(0, 0, 1)
world:addBody(MOAIBox2DBody.DYNAMIC, 0, 2):addCircle(0, 0, 1):setCollisionHandler(function(_, ball, _, arbiter)
  print("from the ball", arbiter:getNormalFrom(ball))
  print("from the floor", arbiter:getNormalFrom(floor))
  print("from another", arbiter:getNormalFrom(stranger))
end, MOAIBox2DArbiter.BEGIN)

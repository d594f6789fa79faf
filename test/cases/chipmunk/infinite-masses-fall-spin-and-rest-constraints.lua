-- An inserted body of infinite mass feels gravity and torque. A constraint that nothing can respond
-- to rests until something can.
-- frames: 125
-- tolerance: 0.01
-- origin: decided
local C, infinity = MOAICpConstraint, MOAICp.INFINITY
local space = MOAICpSpace.new():start()
space:setGravity(0, -10)
local ground = space:getStaticBody()
local heavy, outside = MOAICpBody.new(infinity, 2), MOAICpBody.new(1, 1)
heavy:setTorque(4)
space:insertPrim(heavy)
space:insertPrim(C.newPivotJoint(ground, heavy, 0, 0))
space:insertPrim(C.newDampedSpring(ground, outside, 0, 0, 0, 0, 0, 1, 1))
space:insertPrim(C.newPivotJoint(ground, outside, 0, 0))
space:insertPrim(C.newSimpleMotor(outside, ground, 3))
MOAICoroutine.new():run(function()
  for _ = 1, 60 do coroutine.yield() end
  print("heavy", heavy:getMass() == infinity, heavy:getAngVel(), heavy:getVel())
  print("outside", outside:getAngVel(), outside:getPos())
  space:insertPrim(outside)
  for _ = 1, 60 do coroutine.yield() end
  print("inserted", outside:getAngVel(), outside:getPos())
end)

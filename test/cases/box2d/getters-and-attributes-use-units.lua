-- Where Moai returned nothing or mixed its units, values are in units and degrees.
-- frames: 5
-- tolerance: 0.01
-- origin: decided
local world = MOAIBox2DWorld.new():start()
world:setUnitsToMeters(0.1)
local function sleep()
  print("sleep", world:getTimeToSleep(), world:getLinearSleepTolerance(), world:getAngularSleepTolerance())
end
sleep()
world:setTimeToSleep(2)
world:setLinearSleepTolerance(3)
world:setAngularSleepTolerance(4)
sleep()

local ground = world:addBody(MOAIBox2DBody.STATIC, 30, 40)
print("matrix from creation", ground:getWorldLoc())
ground:addRect(-5, -5, 5, 5)
local hit, x, y = world:getRayCast(0, 40, 100, 40)
print("ray", hit, x, y, world:getRayCast(1, 1, 1, 1))

local T = MOAITransform
local body = world:addBody(MOAIBox2DBody.DYNAMIC, 30, 40)
body:setMassData(1, 100, 0, 0)
local wheel = world:addWheelJoint(ground, body, 30, 40, 0, 7)
body:setAttr(T.ATTR_Y_LOC, 45)
body:setAttr(T.ATTR_Z_ROT, 30)
body:setAttr(T.ATTR_X_LOC, 0 / 0)
print("attributes", body:getAttr(T.ATTR_X_LOC), body:getAttr(T.ATTR_Y_LOC), body:getAngle())
body:setAngularVelocity(90)
print("wheel", wheel:getJointTranslation(), wheel:getJointSpeed())

local motor = world:addMotorJoint(ground, world:addBody(MOAIBox2DBody.DYNAMIC))
motor:setCorrectionFactor(0.5)
motor:setCorrectionFactor(2)
motor:setMaxTorque(-1)
print(MOAIBox2DMotorJoint.getClassName(), motor:getMaxTorque(), motor:getCorrectionFactor())

local weight = world:addBody(MOAIBox2DBody.DYNAMIC, 30, 20)
local rope = world:addRopeJoint(ground, weight, 20)
world:setGravity(0, -100)
MOAISim.setStep(1 / 30)
MOAICoroutine.new():run(function()
  for _ = 1, 3 do coroutine.yield() end
  print("rope", rope:getLimitState(), rope:getReactionForce())
end)

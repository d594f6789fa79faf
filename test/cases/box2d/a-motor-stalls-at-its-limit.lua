-- frames: 60
-- origin: decided
local world = MOAIBox2DWorld.new()
world:setUnitsToMeters(0.1)
world:start()
local wheel = world:addBody(MOAIBox2DBody.DYNAMIC)
wheel:addCircle(0, 0, 5)
wheel:setMassData(2, 50, 0, 0)
local joint = world:addRevoluteJoint(world:addBody(MOAIBox2DBody.STATIC), wheel, 0, 0)
joint:setMotor(90, 5000)
joint:setLimit(-20, 60)

local function isNear(value, goal) return math.abs(value - goal) < 0.01 end

MOAICoroutine.new():run(function()
  for _ = 1, 20 do coroutine.yield() end
  print("turning", isNear(joint:getJointSpeed(), 90), isNear(joint:getJointAngle(), 30))
  for _ = 1, 35 do coroutine.yield() end
  print("stalled", isNear(joint:getJointSpeed(), 0), isNear(joint:getJointAngle(), 60))
  print("at full torque", isNear(joint:getMotorTorque(), 5000))
end)

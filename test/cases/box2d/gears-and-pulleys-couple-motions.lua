-- Gears and pulleys hold their ratios, and a gear never outlives what it needs.
-- frames: 40
-- tolerance: 0.05
-- stderr: destroyed a gear joint
-- origin: decided
local world = MOAIBox2DWorld.new():start()
local function disc(x)
  local body = world:addBody(MOAIBox2DBody.DYNAMIC, x, 0)
  body:setMassData(1, 1, 0, 0)
  return body
end
local function gearbox(x)
  local a = world:addRevoluteJoint(world:addBody(MOAIBox2DBody.STATIC), disc(x), x, 0)
  local b = world:addRevoluteJoint(world:addBody(MOAIBox2DBody.STATIC), disc(x + 5), x + 5, 0)
  a:setMotor(90, 1000)
  return world:addGearJoint(a, b, 2), a, b
end
local gear, driver, driven = gearbox(0)
local unmounted, _, loose = gearbox(20)
print("to itself", select("#", world:addGearJoint(driver, driver, 1)))
print("to a gear", select("#", world:addGearJoint(driver, gear, 1)))
local left, right = disc(40), disc(50)
local pulley = world:addPulleyJoint(left, right, 40, 10, 50, 10, 40, 0, 50, 0, 2, 10, 10)
print("no ratio", select("#", world:addPulleyJoint(left, right, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1)))
left:setLinearVelocity(0, -5)
MOAICoroutine.new():run(function()
  for _ = 1, 30 do coroutine.yield() end
  print("gear", gear:getJointA() == driver, driver:getJointSpeed(), driven:getJointSpeed())
  print("pulley", pulley:getLength1(), select(2, left:getPosition()), select(2, right:getPosition()))
  driven:getBodyA():destroy()
  print("with its joint", select("#", gear:getRatio()))
  loose:getBodyA():setActive(false)
  coroutine.yield()
  print("with an inactive mount", select("#", unmounted:getRatio()))
end)

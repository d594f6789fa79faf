-- origin: decided
-- Leaves the bits of NaN in the memory that the world will take.
local kept = {}
for index = 1, 200 do kept[index] = ("\255"):rep(20000) .. index end
for index = 2, #kept, 2 do kept[index] = false end
collectgarbage()

local world = MOAIBox2DWorld.new()
local a, b = world:addBody(MOAIBox2DBody.DYNAMIC, 0, 0), world:addBody(MOAIBox2DBody.DYNAMIC, 1, 0)
local ground = world:addBody(MOAIBox2DBody.STATIC, 1, 0)
for _, joint in ipairs {
  world:addDistanceJoint(a, b, 0, 0, 1, 0),
  world:addRopeJoint(a, b, 2),
  world:addPulleyJoint(a, b, 0, 1, 1, 1, 0, 0, 1, 0, 1, 1, 1),
  world:addGearJoint(world:addRevoluteJoint(ground, a, 0, 0), world:addRevoluteJoint(ground, b, 1, 0), 1),
} do
  print(joint:getReactionTorque(), joint:getReactionForce())
end

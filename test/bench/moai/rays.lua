-- 2,000 Box2D rays a frame among 500 boxes, beside 20 swinging chains of 20 links.
local common, stage = require "common", require "moai.stage"
local random = common.random

local world, hits, reach = MOAIBox2DWorld.new(), 0, 400 * math.sqrt(common.SCALE)
world:setUnitsToMeters(1 / 30)
world:setGravity(0, -300)
world:setIterations(8, 3)
world:start()
local walls = world:addBody(MOAIBox2DBody.STATIC)
for _ = 1, 500 * common.SCALE do
  local x, y = random(-reach, reach), random(-reach, reach)
  walls:addRect(x - 5, y - 5, x + 5, y + 5)
end
for chain = 1, 20 * common.SCALE do
  local last, y = walls, reach + 600
  for link = 1, 20 do
    local body = world:addBody(MOAIBox2DBody.DYNAMIC, chain * 500 + link * 10, y)
    body:addCircle(0, 0, 4):setDensity(1)
    body:resetMassData()
    world:addRevoluteJoint(last, body, chain * 500 + link * 10 - 5, y)
    last = body
  end
end
function common.check() return hits end
stage.run(function()
  for _ = 1, 2000 * common.SCALE do
    local x, y = random(-reach, reach), random(-reach, reach)
    if world:getRayCast(x, y, x + random(-100, 100), y + random(-100, 100)) then hits = hits + 1 end
  end
end)

-- moai/rays.lua with World:rayCast.
local common = require "common"
local random, physics = common.random, love.physics

physics.setMeter(30)
local world, hits, reach = physics.newWorld(0, -300), 0, 400 * math.sqrt(common.SCALE)
local walls = physics.newBody(world, 0, 0, "static")
for _ = 1, 500 * common.SCALE do
  physics.newFixture(walls, physics.newRectangleShape(random(-reach, reach), random(-reach, reach), 10, 10))
end
for chain = 1, 20 * common.SCALE do
  local last, y = walls, reach + 600
  for link = 1, 20 do
    local body = physics.newBody(world, chain * 500 + link * 10, y, "dynamic")
    physics.newFixture(body, physics.newCircleShape(4), 1)
    physics.newRevoluteJoint(last, body, chain * 500 + link * 10 - 5, y)
    last = body
  end
end
local nearest
local function closest(fixture, _, _, _, _, fraction)
  nearest = fixture
  return fraction
end
function common.check() return hits end
return function()
  world:update(1 / 60, 8, 3)
  for _ = 1, 2000 * common.SCALE do
    local x, y = random(-reach, reach), random(-reach, reach)
    nearest = nil
    world:rayCast(x, y, x + random(-100, 100), y + random(-100, 100), closest)
    if nearest then hits = hits + 1 end
  end
end

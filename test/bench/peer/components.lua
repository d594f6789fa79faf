-- moai/components.lua with a list of components on each entity, and a sprite batch.
local common = require "common"
local random, g = common.random, love.graphics
local image, quad = g.newImage("tiles.png"), g.newQuad(0, 0, 16, 16, 64, 64)

local Bob = {}
Bob.__index = Bob
function Bob:update(elapsed)
  self.time = self.time + elapsed
  self.owner.x, self.owner.y = self.x, self.y + math.sin(self.time) * 8
end
local batch, entities = g.newSpriteBatch(image, 5000 * common.SCALE, "stream"), {}
for i = 1, 5000 * common.SCALE do
  entities[i] = { x = 0, y = 0 }
  local bob = { owner = entities[i], x = random(-390, 390), y = random(-280, 280), time = random(0, 6) }
  entities[i].components = { setmetatable(bob, Bob) }
end
return function()
  for _, entity in ipairs(entities) do
    for _, component in ipairs(entity.components) do component:update(1 / 60) end
  end
  batch:clear()
  for _, entity in ipairs(entities) do batch:add(quad, entity.x, entity.y, 0, 0.5, 0.5, 8, 8) end
  g.draw(batch)
end

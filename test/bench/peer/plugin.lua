-- moai/plugin.lua with love.graphics' shapes.
local common = require "common"
local random, g = common.random, love.graphics

local steps, discs = {}, {}
for i = 0, 2500 * common.SCALE - 1 do steps[i] = math.floor(random(1, 5)) end
for i = 1, 2000 * common.SCALE do discs[i] = { x = random(-380, 380), y = random(-280, 280) } end
return function(frame)
  for i = 0, #steps do g.rectangle("fill", i % 50 * 16 - 400, math.floor(i / 50) % 50 * 12 - 300, 16, steps[i] * 3) end
  for i, disc in ipairs(discs) do g.circle("fill", disc.x + math.sin(frame / 30 + i) * 10, disc.y, 5, 64) end
end

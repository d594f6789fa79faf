-- moai/isometric.lua with a sprite batch of the cells in view, which have to be in order.
local common = require "common"
local random, g = common.random, love.graphics
local image, quads = g.newImage("tiles.png"), {}
for i = 0, 15 do quads[i + 1] = g.newQuad(i % 4 * 16, math.floor(i / 4) * 16, 16, 16, 64, 64) end

local batch, layers, floor = g.newSpriteBatch(image, 9000, "stream"), {}, math.floor
for layer = 1, 3 * common.SCALE do
  layers[layer] = {}
  for cell = 1, 256 * 256 do layers[layer][cell] = floor(random(1, 17)) end
end
return function(frame)
  local cameraX, waterFrame = frame * 2 - 198, floor(frame / 6) % 2 + 1
  for _, cells in ipairs(layers) do
    batch:clear()
    for depth = 180, 332 do
      local first = floor(((cameraX - 408) / 8 + depth) / 2)
      for column = first, first + 51 do
        local tile = cells[(depth - column) * 256 + column + 1]
        batch:add(quads[tile == 1 and waterFrame or tile], (2 * column - depth) * 8 - cameraX - 8, depth * 4 - 1032)
      end
    end
    g.draw(batch)
  end
end

-- moai/meshes.lua with Mesh:setVertices.
local common = require "common"
local random, g = common.random, love.graphics

local image, ribbons, vertices = g.newImage("tiles.png"), {}, {}
for i = 1, 100 do vertices[i] = { 0, 0, 0, 0, 1, 1, 1, 1 } end
for i = 1, 100 * common.SCALE do
  ribbons[i] = { mesh = g.newMesh(100, "strip", "stream"), x = random(-400, 300), y = random(-280, 280) }
  ribbons[i].mesh:setTexture(image)
end
return function(frame)
  for _, ribbon in ipairs(ribbons) do
    for i = 0, 99 do
      local vertex = vertices[i + 1]
      vertex[1], vertex[2], vertex[3], vertex[4] = i, math.sin((frame + i) / 9) * 10 + i % 2 * 8, i / 99, i % 2
    end
    ribbon.mesh:setVertices(vertices)
    g.draw(ribbon.mesh, ribbon.x, ribbon.y)
  end
end

-- 100 waving ribbons, each a mesh whose 100 vertices are written again in every frame.
local common, stage = require "common", require "moai.stage"
local random = common.random

local format, texture, ribbons = MOAIVertexFormat.new(), MOAITexture.new(), {}
format:declareCoord(1, MOAIVertexFormat.GL_FLOAT, 2)
format:declareUV(2, MOAIVertexFormat.GL_FLOAT, 2)
format:declareColor(3, MOAIVertexFormat.GL_UNSIGNED_BYTE)
texture:load("tiles.png")
for i = 1, 100 * common.SCALE do
  local mesh, vertices = MOAIMesh.new(), MOAIVertexBuffer.new()
  vertices:setFormat(format)
  vertices:reserveVerts(100)
  mesh:setVertexBuffer(vertices)
  mesh:setPrimType(MOAIMesh.GL_TRIANGLE_STRIP)
  mesh:setTexture(texture)
  mesh:setBounds(0, -20, 0, 100, 20, 0)
  stage.sprite(mesh, random(-400, 300), random(-280, 280))
  ribbons[i] = vertices
end
stage.run(function(frame)
  for _, vertices in ipairs(ribbons) do
    vertices:reset()
    for i = 0, 99 do
      vertices:writeFloat(i, math.sin((frame + i) / 9) * 10 + i % 2 * 8, i / 99, i % 2)
      vertices:writeColor32(1, 1, 1, 1)
    end
  end
end)

-- Wide lines of a mesh: strips, loops and indices, in a format whose floats are not aligned.
-- origin: decided
-- frames: 12
local stage = require "support.stage"

local format, vertices = MOAIVertexFormat.new(), MOAIVertexBuffer.new()
format:declareUV(2, MOAIVertexFormat.GL_BYTE, 1)
format:declareCoord(1, MOAIVertexFormat.GL_FLOAT, 2)
format:declareColor(3, MOAIVertexFormat.GL_UNSIGNED_BYTE)
vertices:setFormat(format)
vertices:reserveVerts(4)
for _, corner in ipairs({ { 0, 0 }, { 20, 0 }, { 20, 20 }, { 0, 20 } }) do
  vertices:writeInt8(0)
  vertices:writeFloat(unpack(corner))
  vertices:writeColor32(1, 1, 0)
end
vertices:bless()

local mesh = MOAIMesh.new()
mesh:setVertexBuffer(vertices)
mesh:setTexture(stage.plainTexture(1, 1, 1))
mesh:setPenWidth(6)
local prop = stage.add(mesh)
prop:setLoc(6, 6)
prop:setColor(0, 1, 1)

-- Looks just outside the top, right, bottom and left sides, and just within the top.
local function look(label, primitive)
  mesh:setPrimType(primitive)
  stage.look(label, 16, 3, 28, 16, 16, 28, 3, 16, 16, 9)
end

MOAICoroutine.new():run(function()
  look("fan", MOAIMesh.GL_TRIANGLE_FAN)
  prop:setCullMode(MOAIProp.CULL_ALL)
  look("lines", MOAIMesh.GL_LINES)
  look("strip", MOAIMesh.GL_LINE_STRIP)
  look("loop", MOAIMesh.GL_LINE_LOOP)
  local indices = MOAIIndexBuffer.new()
  indices:reserve(2)
  indices:setIndex(2, 99)
  mesh:setIndexBuffer(indices)
  look("from the first to past the last", MOAIMesh.GL_LINES)
end)

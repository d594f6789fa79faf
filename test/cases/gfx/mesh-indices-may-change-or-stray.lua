-- Index edits show, an index past the vertices is the last vertex, and mesh lines can be wide.
-- origin: decided
-- frames: 10
local stage = require "support.stage"
local add, look = stage.add, stage.look

local format = MOAIVertexFormat.new()
format:declareCoord(1, MOAIVertexFormat.GL_FLOAT, 2)
format:declareColor(3, MOAIVertexFormat.GL_UNSIGNED_BYTE)
local vertices = MOAIVertexBuffer.new()
vertices:setFormat(format)
vertices:reserveVerts(4)
for _, corner in ipairs({ { 0, 0 }, { 32, 0 }, { 0, 32 }, { 32, 32 } }) do
  vertices:writeFloat(unpack(corner))
  vertices:writeColor32(1, 0, 0)
end
vertices:bless()
local indices = MOAIIndexBuffer.new()
indices:reserve(3)
indices:setIndex(2, 2)
indices:setIndex(3, 3)

local image = MOAIImage.new()
image:init(1, 1)
image:setRGBA(0, 0, 1, 1, 1)
local mesh = MOAIMesh.new()
mesh:setTexture(image)
mesh:setVertexBuffer(vertices)
mesh:setIndexBuffer(indices)
mesh:setPrimType(MOAIMesh.GL_TRIANGLES)
add(mesh)

MOAICoroutine.new():run(function()
  look("first", 2, 16, 29, 16)
  indices:setIndex(3, 60000)
  look("stray", 2, 16, 29, 16)
  indices:setIndex(2, 4)
  mesh:setPrimType(MOAIMesh.GL_LINES)
  mesh:setPenWidth(8)
  look("wide diagonal", 16, 13, 13, 16, 16, 11, 11, 16)
end)

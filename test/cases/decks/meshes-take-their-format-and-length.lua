-- A mesh may give its buffer the format, and only the counted vertices are drawn.
-- origin: decided
-- frames: 8
local stage = require "support.stage"
local viewport, look, plainTexture = stage.viewport, stage.look, stage.plainTexture

local layer = MOAILayer.new()
layer:setViewport(viewport)
MOAISim.pushRenderPass(layer)

local format, vertices = MOAIVertexFormat.new(), MOAIVertexBuffer.new()
format:declareCoord(1, MOAIVertexFormat.GL_FLOAT, 2)
format:declareUV(2, MOAIVertexFormat.GL_FLOAT, 2)
format:declareColor(3, MOAIVertexFormat.GL_UNSIGNED_BYTE)
vertices:reserve(4 * format:getVertexSize())
for _, corner in ipairs { { 0, 0 }, { 30, 0 }, { 0, 32 }, { 30, 32 } } do
  vertices:writeFloat(corner[1], corner[2], 0, 0)
  vertices:writeColor32(1, 1, 1)
end

local mesh, prop = MOAIMesh.new(), MOAIProp.new()
mesh:setTexture(plainTexture(1, 0, 0))
mesh:setPrimType(MOAIMesh.GL_TRIANGLE_STRIP)
mesh:setVertexBuffer(vertices, format)
mesh:setTotalElements(1000)
mesh:setBounds(0, 0, 0, 40, 40, 0)
prop:setDeck(mesh)
layer:insertProp(prop)

MOAICoroutine.new():run(function()
  look("whole", 4, 4, 26, 26)
  mesh:setTotalElements(3)
  look("first triangle", 4, 4, 26, 26)
  print(vertices:countElements(format), vertices:computeBounds(format))
  print(prop:getBounds())
end)

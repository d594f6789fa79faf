-- The mesh calls of Moai 1.6: the format comes late, and only the counted vertices are drawn.
-- origin: decided
-- frames: 8
MOAISim.openWindow("compat", 32, 32)
local viewport = MOAIViewport.new()
viewport:setSize(32, 32)
viewport:setScale(32, -32)
viewport:setOffset(-1, 1)

-- Waits for a frame, and prints the colours at x, y, x, y, ...
local function look(label, ...)
  local image, points, done = MOAIImage.new(), { ... }, false
  MOAIRenderMgr.grabNextFrame(image, function() done = true end)
  repeat coroutine.yield() until done
  for i = 1, #points, 2 do
    label = label .. (" %.1f,%.1f,%.1f"):format(image:getRGBA(points[i], points[i + 1]))
  end
  print(label)
end

local function plainTexture(red, green, blue)
  local image, texture = MOAIImage.new(), MOAITexture.new()
  image:init(1, 1)
  image:setRGBA(0, 0, red, green, blue, 1)
  texture:load(image)
  return texture
end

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

local mesh, prop = MOAIMesh.new(), MOAIGraphicsProp.new()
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

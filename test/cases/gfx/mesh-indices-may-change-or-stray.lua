-- Index edits show, an index past the vertices is the last vertex, and mesh lines can be wide.
-- origin: decided
-- frames: 10
MOAISim.openWindow("gfx", 32, 32)
local viewport = MOAIViewport.new()
viewport:setSize(32, 32)
viewport:setScale(32, -32)
viewport:setOffset(-1, 1)
local layer = MOAILayer2D.new()
layer:setViewport(viewport)
MOAIRenderMgr.setRenderTable({ layer })

local function add(deck)
  local prop = MOAIProp2D.new()
  prop:setDeck(deck)
  layer:insertProp(prop)
  return prop
end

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

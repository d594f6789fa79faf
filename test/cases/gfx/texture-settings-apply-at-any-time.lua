-- Wrap, mipmap filters and edits apply after the first draw; a bad source changes nothing.
-- origin: decided
-- frames: 20
-- stderr: expected a file name, MOAIImage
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

local texture = MOAIImageTexture.new()
texture:init(2, 1)
texture:setRGBA(0, 0, 1, 0, 0)
texture:setRGBA(1, 0, 0, 1, 0)
local deck = MOAIGfxQuad2D.new()
deck:setTexture(texture)
deck:setRect(0, 0, 32, 16)
deck:setUVRect(0, 0, 2, 1)
add(deck)
local bare = MOAIGfxQuad2D.new()
bare:setRect(0, 16, 32, 32)
add(bare)
MOAIGfxDevice.setClearColor(1, 1, 1)

MOAICoroutine.new():run(function()
  look("clamped, and no texture", 4, 8, 20, 8, 4, 24)
  texture:setWrap(true)
  look("wrapped", 20, 8)
  deck:setTexture(42)
  texture:setRGBA(0, 0, 0, 0, 1)
  look("edited", 4, 8)
  texture:invalidate()
  look("invalidated", 4, 8)
  texture:setFilter(MOAITexture.GL_NEAREST_MIPMAP_NEAREST)
  look("enlarged", 4, 8)
  deck:setUVRect(0, 0, 64, 1)
  look("shrunk to the last mipmap", 4, 8)
end)

-- A layer's two tables are drawn in its view, and may hold the layer itself or a long chain.
-- origin: decided
-- frames: 8
-- stderr: nested more than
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

local function newBar(width, ...)
  local deck, prop = MOAIGfxQuad2D.new(), MOAIGraphicsProp2D.new()
  deck:setTexture(plainTexture(...))
  deck:setRect(0, 0, width, 8)
  prop:setDeck(deck)
  return prop
end

local function newLayer()
  local layer = MOAILayer.new()
  layer:setViewport(viewport)
  return layer
end

local layer, middle = newLayer(), newBar(16, 0, 1, 0)
layer:setUnderlayTable { newBar(24, 1, 0, 0) }
layer:setOverlayTable { { newBar(8, 0, 0, 1) }, layer }
middle:setLayer(layer)
MOAISim.pushRenderPass(layer)

MOAICoroutine.new():run(function()
  look("stacked", 4, 4, 12, 4, 20, 4)
  middle:setPartition(nil)
  local last = layer
  for _ = 1, 5000 do
    local inner = newLayer()
    last:setOverlayTable { inner }
    last = inner
  end
  look("underlay alone", 4, 4, 12, 4)
end)

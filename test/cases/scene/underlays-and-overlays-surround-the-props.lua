-- A layer's two tables are drawn in its view, and may hold the layer itself or a long chain.
-- origin: decided
-- frames: 8
-- stderr: layers are nested more than 64 deep
local stage = require "support.stage"
local viewport, look, plainTexture = stage.viewport, stage.look, stage.plainTexture

local function newBar(width, ...)
  local deck, prop = MOAIGfxQuad2D.new(), MOAIProp2D.new()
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
layer:insertProp(middle)
MOAISim.pushRenderPass(layer)

MOAICoroutine.new():run(function()
  look("stacked", 4, 4, 12, 4, 20, 4)
  layer:removeProp(middle)
  local last = layer
  for _ = 1, 5000 do
    local inner = newLayer()
    last:setOverlayTable { inner }
    last = inner
  end
  look("underlay alone", 4, 4, 12, 4)
end)

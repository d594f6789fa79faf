-- Long shapes, sized points, calls outside a callback, and the pen after drawTexture.
-- origin: decided
-- frames: 5
local stage = require "support.stage"
local add, look = stage.add, stage.look

local image = MOAIImage.new()
image:init(1, 1)
image:setRGBA(0, 0, 0, 0, 1)
local texture = MOAITexture.new()
texture:load(image)

local deck = MOAIScriptDeck.new()
deck:setRect(0, 0, 32, 32)
deck:setDrawCallback(function()
  MOAIGfxDevice.setPenColor(1, 0, 0)
  MOAIDraw.fillCircle(8, 8, 6, 20000)
  MOAIGfxDevice.setPointSize(6)
  MOAIDraw.drawPoints(24, 8)
  MOAIGfxDevice.setPenColor(0, 0.4, 0, 0)
  MOAIDraw.drawTexture(0, 16, 16, 32, texture)
  MOAIDraw.fillRect(8, 16, 16, 32)
end)
add(deck)

MOAICoroutine.new():run(function()
  MOAIDraw.fillRect(-100, -100, 100, 100)
  look("circle", 4, 8, 11, 8, 8, 4, 8, 11, 1, 1)
  look("point", 21, 5, 26, 10, 20, 8, 27, 8)
  look("texture, then blended pen", 4, 24, 12, 24)
end)

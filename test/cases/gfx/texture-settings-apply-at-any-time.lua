-- Wrap, mipmap filters and edits apply after the first draw; a bad source changes nothing.
-- origin: decided
-- frames: 20
-- stderr: expected a file name, MOAIImage
local stage = require "support.stage"
local add, look = stage.add, stage.look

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

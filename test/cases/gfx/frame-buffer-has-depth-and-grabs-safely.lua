-- A buffer with a depth format tests depth and survives a soft release; a grab needs no image.
-- origin: decided
-- frames: 10
local stage = require "support.stage"
local viewport, add, look = stage.viewport, stage.add, stage.look

local inner = MOAILayer.new()
inner:setViewport(viewport)
for _, square in ipairs({ { z = 0.5, red = 1 }, { z = -0.5, red = 0 } }) do
  local deck = MOAIScriptDeck.new()
  deck:setRect(0, 0, 32, 32)
  deck:setDrawCallback(function()
    MOAIGfxDevice.setPenColor(square.red, 0, 1 - square.red)
    MOAIDraw.fillRect(0, 0, 32, 32)
  end)
  local prop = MOAIProp.new()
  prop:setDeck(deck)
  prop:setLoc(0, 0, square.z)
  prop:setDepthTest(MOAIProp.DEPTH_TEST_LESS)
  inner:insertProp(prop)
end

local buffer = MOAIFrameBufferTexture.new()
buffer:init(32, 32, MOAITexture.GL_RGBA8, MOAITexture.GL_DEPTH_COMPONENT16)
buffer:setClearDepth(true)
buffer:setRenderTable({ inner })
buffer:grabNextFrame(nil, function() print("called back") end)
MOAIRenderMgr.setBufferTable({ buffer })
local deck = MOAIGfxQuad2D.new()
deck:setTexture(buffer)
deck:setRect(0, 0, 32, 32)
add(deck)

MOAICoroutine.new():run(function()
  look("the nearer square", 16, 16)
  MOAIRenderMgr.setBufferTable(nil)
  buffer:softRelease()
  look("kept", 16, 16)
  buffer:release()
  look("released", 16, 16)
end)

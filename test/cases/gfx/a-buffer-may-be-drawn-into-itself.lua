-- A draw call that reads its own frame buffer sees the pixels from before that call.
-- origin: decided
-- frames: 4
local stage = require "support.stage"

local buffer = MOAIFrameBufferTexture.new()
buffer:init(32, 32)
buffer:setClearColor(0, 0, 1, 1)
local inside = MOAILayer2D.new()
inside:setViewport(stage.viewport)
buffer:setRenderTable({ inside })
MOAIRenderMgr.setBufferTable({ buffer })

local function quad(texture, left, right)
  local deck = MOAIGfxQuad2D.new()
  deck:setTexture(texture)
  deck:setRect(left, 0, right, 32)
  return deck
end

-- A red left half, and then the whole buffer mirrored onto itself.
inside:insertProp(stage.add(quad(stage.plainTexture(1, 0, 0), 0, 16)))
local mirror = stage.add(quad(buffer, 32, 0))
mirror:setBlendMode(MOAIProp.GL_ONE, MOAIProp.GL_ZERO)
inside:insertProp(mirror)
stage.add(quad(buffer, 0, 32))

MOAICoroutine.new():run(function() stage.look("mirrored", 2, 16, 14, 16, 18, 16, 30, 16) end)

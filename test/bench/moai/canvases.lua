-- 40 frame buffers, each of 50 turning sprites, drawn as sprites themselves.
local common, stage = require "common", require "moai.stage"
local random = common.random

local deck, buffers = stage.deck(), {}
for i = 1, 40 * common.SCALE do
  local layer = MOAILayer2D.new()
  layer:setViewport(MOAIViewport.new():setFit(64, 64))
  for _ = 1, 50 do layer:addSprite(deck, random(-28, 28), random(-28, 28)):moveRot(3600, 60, MOAIEaseType.LINEAR) end
  buffers[i] = MOAIFrameBufferTexture.new()
  buffers[i]:init(64, 64)
  buffers[i]:setRenderTable({ layer })
  stage.layer:addSprite(buffers[i], random(-360, 360), random(-260, 260))
end
MOAIRenderMgr.setBufferTable(buffers)
stage.run()

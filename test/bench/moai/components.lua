-- 5,000 sprites, each with a component that bobs it in onUpdate.
local common, stage = require "common", require "moai.stage"
local random = common.random

local Bob = {}
function Bob:onUpdate(elapsed)
  self.time = self.time + elapsed
  self.owner:setLoc(self.x, self.y + math.sin(self.time) * 8)
end
local deck = stage.deck()
for _ = 1, 5000 * common.SCALE do
  local fields = { x = random(-390, 390), y = random(-280, 280), time = random(0, 6) }
  stage.sprite(deck, 0, 0):addScript(MOAIScriptAction.new(Bob, fields))
end
stage.run()

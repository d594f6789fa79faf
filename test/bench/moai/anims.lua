-- 4,000 sprites, each with an animation of its height, angle and frame from curves of 8 keys.
local common, stage = require "common", require "moai.stage"
local random = common.random

local function curve(low, high, ease)
  local keys = MOAIAnimCurve.new()
  keys:reserveKeys(8)
  for key = 1, 8 do keys:setKey(key, (key - 1) / 4, math.floor(random(low, high)), ease) end
  return keys
end
local height, angle = curve(-280, 280, MOAIEaseType.SMOOTH), curve(0, 360, MOAIEaseType.LINEAR)
local deck, frames = stage.deck(), curve(1, 17, MOAIEaseType.FLAT)
for _ = 1, 4000 * common.SCALE do
  local prop, anim = stage.sprite(deck, random(-390, 390), 0), MOAIAnim.new()
  anim:reserveLinks(3)
  anim:setLink(1, height, prop, MOAITransform.ATTR_Y_LOC)
  anim:setLink(2, angle, prop, MOAITransform.ATTR_Z_ROT)
  anim:setLink(3, frames, prop, MOAIProp2D.ATTR_INDEX)
  anim:setMode(MOAITimer.LOOP)
  anim:setSpeed(random(0.5, 2))
  anim:start()
end
stage.run()

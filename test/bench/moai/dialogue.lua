-- 30 wrapped speeches with coloured words, which are typed out and then start again.
local common, stage = require "common", require "moai.stage"
local random = common.random

local speech = ("The <c:f80>old king</> walked down to the river, and asked the ferryman for news. "):rep(4)
local font, boxes = MOAIFont.new(), {}
font:load("font.ttf")
for i = 1, 30 * common.SCALE do
  local box = MOAITextBox.new()
  box:setFont(font)
  box:setTextSize(12)
  box:setShaping(true)
  box:setRect(0, 0, 300, 120)
  box:setYFlip(true)
  box:setLoc(random(-400, 100), random(-300, 180))
  box:setSpeed(random(120, 240))
  stage.layer:insertProp(box)
  boxes[i] = box
end
stage.run(function(frame)
  for i, box in ipairs(boxes) do
    if frame == 1 or (frame + i) % 90 == 0 then
      box:setString(speech .. frame)
      box:spool()
    end
  end
end)

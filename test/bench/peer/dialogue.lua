-- moai/dialogue.lua with printf of the part that has been typed.
local common = require "common"
local random, g = common.random, love.graphics

local WHITE, ORANGE, speech, boxes = { 1, 1, 1 }, { 1, 0.5, 0 }, {}, {}
for _ = 1, 4 do
  local rest = " walked down to the river, and asked the ferryman for news. "
  for _, part in ipairs({ WHITE, "The ", ORANGE, "old king", WHITE, rest }) do speech[#speech + 1] = part end
end
g.setFont(g.newFont("font.ttf", 12))
for i = 1, 30 * common.SCALE do
  boxes[i] = { x = random(-400, 100), y = random(-300, 180), speed = random(120, 240), typed = 0 }
end
return function(frame)
  for i, box in ipairs(boxes) do
    box.typed = (frame + i) % 90 == 0 and 0 or box.typed + box.speed / 60
    local shown, left = {}, math.floor(box.typed)
    for part = 1, #speech, 2 do
      if left <= 0 then break end
      shown[part], shown[part + 1] = speech[part], speech[part + 1]:sub(1, left)
      left = left - #speech[part + 1]
    end
    g.printf(shown, box.x, box.y, 300)
  end
end

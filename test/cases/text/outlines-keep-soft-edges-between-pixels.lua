-- A glyph half a pixel off the grid spreads its top and bottom edges over two rows.
-- frames: 10
-- origin: decided
local canvas = require "support.canvas"
local nextFrame = canvas.nextFrame
local layer = canvas.open(true)
local font, box = MOAIFont.new(), MOAITextBox.new()
font:load("font.ttf")
box:setFont(font)
box:setTextSize(40)
box:setRect(0, 0, 64, 64)
box:setString("I")
layer:insertProp(box)
local function report(label)
  local image, whole, half = nextFrame(), 0, 0
  for y = 0, 63 do
    local red = image:getRGBA(5, y)
    if red > 0.9 then whole = whole + 1 elseif red > 0.1 then half = half + 1 end
  end
  print(label, whole, half)
end
MOAICoroutine.new():run(function()
  report("on the grid")
  box:setLoc(0, 0.5)
  report("between")
end)

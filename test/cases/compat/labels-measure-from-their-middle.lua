-- A game that finds MOAITextLabel adds half the rectangle to getTextBounds.
-- origin: decided
local font, label = MOAIFont.new(), MOAITextLabel.new()
font:load("font.ttf")
label:setFont(font)
label:setTextSize(16)
label:setRect(0, 0, 201, 60)
label:setText("one two")
local x0, y0, x1, y1 = label:getStringBounds(1, 7)
local left, top, right, bottom = label:getTextBounds()
print(label:getText(), x0 - left, y0 - top, x1 - right, y1 - bottom)
print(select(3, label:getTextBounds(1, 3)) < right)

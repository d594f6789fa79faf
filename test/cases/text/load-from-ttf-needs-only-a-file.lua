-- In Moai it is two calls, so the font loads even when there is nothing to preload.
-- origin: decided
for _, points in ipairs { 12, false } do
  local font, box = MOAIFont.new(), MOAITextBox.new()
  font:loadFromTTF("font.ttf", nil, points or nil)
  box:setFont(font)
  box:setTextSize(16)
  box:setRect(0, 0, 100, 100)
  box:setString("a")
  print(box:getStringBounds(1, 1) ~= nil)
end

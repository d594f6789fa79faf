-- origin: decided
local function load(path)
  local font = MOAIFont.new()
  font:load("/usr/share/fonts/truetype/" .. path)
  return font
end
local function lay(font, text, shaping)
  local box = MOAITextBox.new()
  box:setRect(0, 0, 400, 100)
  box:setFont(font)
  box:setTextSize(20)
  box:setShaping(shaping)
  box:setString(text)
  return box, box:measure()
end
local cjk = load("vlgothic/VL-Gothic-Regular.ttf")

local first, second = load("dejavu/DejaVuSerif.ttf"), load("dejavu/DejaVuSansMono.ttf")
first:setFallback(second)
local box, missing = lay(first, "猫猫", false)
second:setFallback(cjk)
print("a chain grows later", missing ~= box:measure(), box:measure() == select(2, lay(cjk, "猫猫", false)))

box, missing = lay(nil, "猫猫", true)
MOAIFont.getDefault():setFallback(cjk)
print("the default font's", missing ~= 40, (box:measure()))

local baked = load("dejavu/DejaVuSerif.ttf")
baked:preloadGlyphs("abc", 20)
local image = baked:getImage()
baked:setCache()
baked:setReader()
baked:setImage(image)
local bakedBox, width = lay(baked, "abc", false)
baked:setFallback(cjk)
print("baked glyphs stay", width > 0, bakedBox:measure() == width)

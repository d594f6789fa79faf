-- Senseless sizes and strings are refused, and those within the limits are laid out in one pass.
-- origin: decided
local function logOf(action)
  MOAILogMgr.openFile("log.txt")
  action()
  MOAILogMgr.closeFile()
  return io.open("log.txt"):read("*a")
end
local font, box = MOAIFont.new(), MOAITextBox.new()
font:load("font.ttf")
box:setFont(font)
box:setTextSize(12)
for _, size in ipairs({ -1, 1e9, 1 / 0, 0 / 0 }) do box:setTextSize(size) end
print("size", box:getStyle():getSize())
box:setString("kept")
box:setString(("a"):rep(4 * 2 ^ 20 + 1))
print("string", box:getString())

box:setRect(0, 0, 100, 100)
for _, piece in ipairs({ "<a", "<a>", "<c:", "\n", "a", "\255" }) do
  box:setString(piece:rep(1e6))
  print("a million times", box:getStringBounds(1, 1e7) ~= nil, box:more())
end

box:setRect(0, 0, 1e6, 1e6)
box:setString("W")
box:setTextSize(4000)
local right
local log = logOf(function() right = select(3, box:getStringBounds(1, 1)) end)
print("too large to draw", right > 3000, log:find("exceed 1022 pixels") ~= nil)

local tall = MOAIImage.new()
tall:init(1, 100000)
local baked = MOAIFont.new()
baked:setCache()
print("too many pages", logOf(function() baked:setImage(tall) end):find("square pages") ~= nil)

for step = 1, 1100 do font:preloadGlyphs("", 10 + step / 1024) end
box:setTextSize(110)
local _, top, _, bottom = box:getStringBounds(1, 1)
print("past 1024 sizes, the nearest is scaled", math.floor(bottom - top))

MOAISim.openWindow("shaping", 400, 400)
local font = MOAIFont.getDefault()

local function lay(text, width, shaping)
  local box = MOAITextBox.new()
  box:setFont(font)
  box:setTextSize(20)
  box:setRect(0, 0, width or 400, 400)
  box:setShaping(shaping ~= false)
  box:setAlignment(MOAITextBox.START_JUSTIFY)
  box:setString(text)
  box:forceUpdate()
  return box
end
local function placeOf(box, text, part)
  return box:getStringBounds(text:find(part, 1, true), #part)
end

local joined, apart = lay("سلسبيل"):measure(), lay("سلسبيل", nil, false):measure()
print("Arabic joins", joined < 0.75 * apart)
print("pairs are kerned", lay("AV"):measure() < lay("A"):measure() + lay("V"):measure())

local hebrew = "אב 12 Tuff גד"
local box = lay(hebrew)
local function leftOf(part) return (placeOf(box, hebrew, part)) end
print("right to left", leftOf("ד") < leftOf("ג"), leftOf("ג") < leftOf("T"), leftOf("ב") < leftOf("א"))
print("numbers and Latin are not", leftOf("1") < leftOf("2"), leftOf("T") < leftOf("u"))
print("it starts at the right", select(3, placeOf(box, hebrew, "א")) > 398)

local japanese = "吾輩は猫である。名前はまだ無い。"
local missing = lay("猫"):measure()
local cjk = MOAIFont.new()
cjk:load("/usr/share/fonts/truetype/vlgothic/VL-Gothic-Regular.ttf")
font:setFallback(cjk)
print("a fallback fills in", missing ~= 20, (lay("猫"):measure()))
box = lay(japanese, 145)
local function topOf(part) return (select(2, placeOf(box, japanese, part))) end
print("Japanese wraps", topOf("吾") < topOf("名"), box:measure() <= 145)
print("but not before a full stop", topOf("あ") < topOf("る"), topOf("る") == topOf("。"))

local name = "<c:f00>Bob"
box = lay(name)
local marked = box:measure()
box:setMarkup(false)
box:forceUpdate()
print("markup", marked == lay("Bob"):measure(), box:measure() == lay(MOAITextBox.escape(name)):measure(),
  box:measure() > 2 * marked)

-- origin: decided
local function utf8(code)
  if code < 0x80 then return string.char(code) end
  local tail, room = "", 0x40
  while code >= room do
    tail, code, room = string.char(0x80 + code % 0x40) .. tail, math.floor(code / 0x40), room / 2
  end
  return string.char(0x100 - 2 * room + code) .. tail
end

local box = MOAITextBox.new()
box:setTextSize(16)
box:setShaping(true)
box:setMarkup(false)
local function lay(text, width)
  box:setRect(0, 0, width or 300, 100)
  box:setString(text)
  return box:measure()
end

local shown = 0
for _, first in ipairs { 0x20, 0x8000, 0x10000, 0x18000, 0xe0000 } do
  local characters = {}
  for code = first, first + 0x7fff do characters[#characters + 1] = utf8(code) end
  shown = shown + (lay("a" .. table.concat(characters)) > 0 and 1 or 0)
end
print("every kind of character", shown)

local flag = utf8(0x1f1e9) .. utf8(0x1f1ea)
local flagWidth, lineHeight = lay(flag)
local width, height = lay(flag:rep(2), 1.75 * flagWidth)
print("lines break between flags", width == flagWidth, height == 2 * lineHeight)

local controls = { 0x202a, 0x202b, 0x202c, 0x202d, 0x202e, 0x2066, 0x2067, 0x2068, 0x2069, 0xfe0f, 0x5d0, 0x28, 0x29 }
local state = 1
local function pick(list)
  state = state * 16807 % 2147483647
  return list[state % #list + 1]
end
shown = 0
for _ = 1, 2000 do
  local few, text = { pick(controls), pick(controls), pick(controls), 0x2066 }, {}
  for index = 1, 200 do text[index] = utf8(pick(few)) end
  shown = shown + (lay("a" .. table.concat(text)) > 0 and 1 or 0)
end
print("deep directions", shown)

print("long", lay("א" .. ("(a)"):rep(3e5)) > 0, lay("a" .. utf8(0x301):rep(1e5)) > 0)

-- The first letter decides for the whole paragraph, however long.
box:setAlignment(MOAITextBox.START_JUSTIFY)
box:setRect(0, 0, 300, 1e6)
box:setString("א " .. ("word "):rep(2000) .. "end")
local text = box:getString()
print("it starts at the right", select(3, box:getStringBounds(#text, 1)) > 298)

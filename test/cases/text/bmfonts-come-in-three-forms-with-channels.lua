-- BMFont's text, XML and binary forms give the same font, and its channel settings say where the glyphs are.
-- frames: 100
local stage = require "support.stage"
local lettering = require "support.lettering"
local write = require "support.write"

local function bytes(size, ...)
  local text = ""
  for _, number in ipairs({ ... }) do
    for place = 0, size - 1 do text = text .. string.char(math.floor(number / 256 ^ place) % 256) end
  end
  return text
end
local function block(kind, content) return bytes(1, kind) .. bytes(4, #content) .. content end

-- Both characters are the page's first 16 x 16 pixels. Packed, the A is in red and the other in green.
local forms = {}
function forms.text(font)
  local character = "char id=%d x=0 y=0 width=16 height=16 xoffset=0 yoffset=0 xadvance=18 page=0 chnl=%d\n"
  return ('info face="Bars" size=16 charset="%s" unicode=%d outline=%d\n'):format(
    font.charset or "", font.charset and 0 or 1, font.outline or 0
  ) .. ("common lineHeight=16 base=16 packed=%d alphaChnl=%d redChnl=%d greenChnl=%d blueChnl=%d\n"):format(
    font.packed or 0, unpack(font)
  ) .. 'page id=0 file="page.png"\n' .. character:format(65, 4) .. character:format(0xC6, 2)
    .. "kerning first=65 second=65 amount=-3\n"
end
function forms.xml(font)
  local tags = forms.text(font):gsub("=([-%d]+)", '="%1"'):gsub("[^\n]+", "  <%0/>")
  return '<?xml version="1.0"?>\n<font>\n' .. tags .. "</font>\n"
end
function forms.binary(font)
  local function character(code, channel)
    return bytes(4, code) .. bytes(2, 0, 0, 16, 16, 0, 0, 18) .. bytes(1, 0, channel)
  end
  local encoding = font.charset and bytes(1, 0, 204) or bytes(1, 0x40, 0)
  return "BMF\3" .. block(1, bytes(2, 16) .. encoding .. ("\0"):rep(9) .. bytes(1, font.outline or 0) .. "Bars\0")
    .. block(2, bytes(2, 16, 16, 32, 32, 1) .. bytes(1, font.packed or 0, unpack(font)))
    .. block(3, "page.png\0") .. block(4, character(65, 4) .. character(0xC6, 2))
    .. block(5, bytes(4, 65, 65) .. bytes(2, -3))
end

-- The glyph's left half has the first colour, and all else the second.
local function paintPage(left, rest)
  local page = MOAIImage.new()
  page:init(32, 32)
  page:fillRect(0, 0, 32, 32, unpack(rest))
  page:fillRect(0, 0, 8, 16, unpack(left))
  page:writePNG("page.png")
end

local function check(label, settings, text)
  for _, form in ipairs({ "text", "xml", "binary" }) do
    write("font.fnt", forms[form](settings))
    local font = MOAIFont.new()
    font:loadFromBMFont("font.fnt")
    local box = lettering.show(font, "AA", 16)
    local width = box:measure()
    box:setString("<c:ff0>" .. (text or "A"))
    stage.look(("%s, %s: %d wide"):format(label, form, width), 4, 8, 12, 8)
  end
end

local function refuse(content)
  write("bad.fnt", content)
  print(lettering.logOf(function() MOAIFont.new():loadFromBMFont("bad.fnt") end))
end

MOAIGfxDevice.getFrameBuffer():setClearColor(0, 0, 1, 1)
MOAICoroutine.spawn(function()
  paintPage({ 1, 1, 1, 1 }, { 0, 0, 0, 0 })
  check("in alpha", { 0, 4, 4, 4 })
  check("a Russian code page", { 0, 4, 4, 4, charset = "RUSSIAN" }, "\208\150")
  check("given transparency later", { 4, 0, 0, 0 })
  paintPage({ 1, 1, 1, 1 }, { 0, 0, 0, 1 })
  check("white on black", { 4, 0, 0, 0 })
  check("a black outline", { 1, 0, 0, 0, outline = 1 })
  paintPage({ 0, 0, 0, 1 }, { 1, 1, 1, 1 })
  check("black on white", { 4, 0, 0, 0 })
  paintPage({ 1, 0, 0, 0 }, { 0, 1, 0, 0 })
  check("packed in red", { 0, 0, 0, 0, packed = 1 })
  check("packed in green", { 0, 0, 0, 0, packed = 1 }, "\195\134")
  paintPage({ 1, 0, 0, 0 }, { 0.5, 0, 0, 0 })
  check("packed with its outline", { 2, 2, 2, 2, packed = 1, outline = 1 })

  local plain = { 0, 0, 0, 0 }
  refuse(forms.binary(plain):sub(1, -20))
  refuse("BMF\2")
  refuse(forms.binary({ 0, 9, 0, 0 }))
  refuse((forms.xml(plain):gsub('xadvance="18"', 'xadvance="wide"')))
  refuse(forms.xml(plain):sub(1, -30))
  refuse('{ "chars": [] }')
  refuse(forms.text(plain) .. "distanceField fieldType=msdf distanceRange=4\n")
  refuse(forms.text({ 0, 0, 0, 0, charset = "SYMBOL" }))
end)

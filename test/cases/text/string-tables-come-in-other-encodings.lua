-- origin: decided
local write = require "support.write"
local function show(name, text)
  write(name, text)
  local bundle = MOAITextBundle.new()
  assert(bundle:load(name))
  print((bundle:lookup("a")), (bundle:lookup("b")))
end
local function showPo(header, a, b)
  show("table.po", ('msgid ""\nmsgstr "%s\\n"\nmsgid "a"\nmsgstr "%s"\nmsgid "b"\nmsgstr "%s"\n'):format(header, a, b))
end
local CHARSET = "Content-Type: text/plain; charset="

showPo(CHARSET .. "CP1255", "\235\239", "\236\224")
showPo(CHARSET .. "Shift_JIS", '\\"\149\92\\"', "\149\92\142\166")
showPo(CHARSET .. "ISO-8859-1", '\\"\233\\"', "\224")
showPo("Plural-Forms: ", "one", "two")
showPo(CHARSET .. "CHARSET", "é", "charset=KOI8-R")
show("strings.xml", [[<resources><string name="a">\uD83D\uDE00\u00e9</string>
  <string name="b">&#128512;\u12</string></resources>]])
show("ru.xml", '<?xml version="1.0" encoding="windows-1251"?><r><string name="a">\228\224</string></r>')

local function mo(header, text)
  local function words(...)
    local stream = MOAIMemStream.new()
    stream:open()
    stream:writeU32(...)
    return stream:getString()
  end
  return words(0x950412de, 0, 2, 20, 36, 0, 52, 1, 52, #header, 53, #text, 53 + #header) .. "a" .. header .. text
end
show("table.mo", mo(CHARSET .. "KOI8-R\n", "\196\193"))

local function refuse(name, text)
  write(name, text)
  print(MOAITextBundle.new():load(name))
end
local HEADER = 'msgid ""\nmsgstr "' .. CHARSET .. '%s\\n"\n'
refuse("none.po", 'msgid "a"\nmsgstr "\233"\n')
refuse("ascii.po", HEADER:format("ASCII") .. 'msgid "a"\nmsgstr "é"\n')
refuse("runes.po", HEADER:format("runes"))
refuse("escape.po", HEADER:format("ISO-8859-1") .. 'msgid "a"\nmsgstr "\\351"\n')
refuse("none.mo", mo("", "\233"))
refuse("half.xml", '<r>\n<string name="a">\\uD83D</string></r>')

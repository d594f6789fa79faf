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
show("strings.xml", [[<resources><string name="a">\uD83D\uDE00</string>
  <string name="b">&#55357;&#56832;\uD83D</string></resources>]])
print(MOAIXmlParser.parseString("<a>&#55357;&#56832;</a>").value)

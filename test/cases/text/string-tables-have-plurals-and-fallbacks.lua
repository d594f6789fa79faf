local write = require "support.write"
local function load(name, text)
  write(name, text)
  local bundle = MOAITextBundle.new()
  return bundle, select(2, bundle:load(name))
end

local russian = [[
# A comment.
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "%d coin"
msgid_plural "%d coins"
msgstr[0] "%d монета"
msgstr[1] "%d монеты"
msgstr[2] "%d монет"

msgctxt "door"
msgid "Open"
msgstr "Откры" "та \"дверь\""

#, fuzzy
msgid "Quit"
msgstr "Может быть"

msgid "Empty"
msgstr ""
]]
local english = load("en.xml", [[<resources>
  <string name="Quit">Leave &amp; don\'t save</string>
  <plurals name="lives"><item quantity="one">a life</item><item quantity="other">lives</item></plurals>
</resources>]])

for _, text in ipairs({ russian, "\239\187\191" .. russian:gsub("\n", "\r\n") }) do
  local bundle = load("ru.po", text)
  bundle:setFallback(english)
  english:setFallback(bundle)
  for _, count in ipairs({ 1, 3, 11, 21 }) do print((bundle:lookupPlural("%d coin", count)):format(count)) end
  print(bundle:lookup("Open", "door"))
  print(bundle:lookup("Open"))
  print(bundle:lookup("Quit"))
  print(bundle:lookup("Empty"))
  print((bundle:lookupPlural("lives", 1)), (bundle:lookupPlural("lives", 2)), bundle:lookupPlural("ox", 2, "oxen"))
end

print(select(2, load("bad.po", 'msgid "a"\nmsgstr "b\n')))
print(select(2, load("bad.po", 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n+;\\n"\n')))
print(select(2, load("bad.xml", '<resources>\n<string name="a">b</strong>')))
local utf16 = "\255\254" .. ('msgid "a"\r\nmsgstr "b"\r\n'):gsub(".", "%0\0")
print(load("wide.po", utf16):lookup("a"))

local german = load("de.po", [[
msgctxt "door"
msgid "lock"
msgid_plural "locks"
msgstr[0] "Schloss"
msgstr[1] "Schlösser"

msgid "lock"
msgid_plural "locks"
msgstr[0] "Locke"
msgstr[1] "Locken"
]])
print(german:lookupPlural("lock", 2, "locks", "door"))
print(german:lookupPlural("lock", 1, nil, "door"))
print(german:lookupPlural("lock", 2, "locks"))
print(german:lookupPlural("lock", 2, "locks", "canal"))

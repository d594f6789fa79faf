-- origin: decided
-- stderr: line 2: the text is not valid UTF-16LE
-- The part before the damage is a valid file in each case, and must not pass for the whole.
local write = require "support.write"
local function utf16(text) return (text:gsub(".", "%0\0")) end
local function damaged(before, after) return "\255\254" .. utf16(before) .. "\0\220" .. utf16(after) end

write("whole.lua", "\255\254" .. utf16("return 'whole'"))
write("cut.lua", damaged("print('ran')\n", "print('the rest')"))
write("odd.lua", "\255\254" .. utf16("return 1") .. "2")
print(dofile("whole.lua"), loadfile("cut.lua"))
print("others", (pcall(dofile, "cut.lua")), (pcall(require, "cut")), (loadfile("odd.lua")))
print("json", select("#", MOAIJsonParser.decode(damaged("[1]\n", ""))))
print("xml", select("#", MOAIXmlParser.parseString(damaged("<a/>\n", ""))))

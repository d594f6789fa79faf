-- origin: decided
local write = require "support.write"
local function show(text)
  MOAILogMgr.openFile("log.txt")
  local root = MOAIXmlParser.parseString(text)
  MOAILogMgr.closeFile()
  local log = assert(io.open("log.txt"))
  print(root and root.value or log:read("*l"):match("parseString: (.*)"))
  log:close()
end
local function declared(name, text) return ('<?xml version="1.0" encoding="%s"?>\n<t>%s</t>'):format(name, text) end

show(declared("ISO-8859-1", "\233"))
show(declared("windows-1251", "\228\224"))
show("\239\187\191" .. declared("ISO-8859-1", "é"))
show("\255\254" .. declared("UTF-16", "\233"):gsub(".", "%0\0"))
show(declared("UTF-8", "\233"))
show("<t>\r\r\233</t>")
show(declared("utf-16", "narrow"))
show("<t>&#55357;&#56832;</t>")

-- A script states no encoding, so it is bytes.
write("latin.lua", "return '\233'")
print(dofile("latin.lua"):byte())

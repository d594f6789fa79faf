-- origin: decided
-- Lua's own file functions follow the working directory, and fail as standard Lua's do.
local function write(path, text)
  local file = assert(io.open(path, "wb"))
  file:write(text)
  file:close()
end
MOAIFileSystem.affirmPath("home/lib")
MOAIFileSystem.setWorkingDirectory("home")

print("open", io.open("absent.txt"))
print("no name", io.open("") == nil, os.remove("") == nil)
print("loadfile", loadfile("absent.lua"))
print("lines", select(2, pcall(io.lines, "absent.txt")):match("%((.*)%)"))
print("input", select(2, pcall(io.input, "absent.txt")):match("%((.*)%)"))

io.output("log.txt")
io.write("one\ntwo\n")
io.close()
io.output(io.stdout)
print("default input", io.type(io.input("LOG.txt")), io.read(), io.lines()())
print("rename", os.rename("log.txt", "lib\\kept.txt"), os.remove("lib/kept.txt"), (os.remove("lib/kept.txt")))

write("fails.lua", "#!/usr/bin/env tuff\nlocal function inner() error('boom') end\ninner()")
local _, trace = xpcall(function() dofile("fails.lua") end, debug.traceback)
print("error", trace:match("[^\n]*"), trace:find("in function 'inner'") ~= nil)
write("wide.lua", "\255\254" .. ("return 'wide', nil, 3"):gsub(".", "%0\0"))
print("UTF-16", dofile("wide.lua"))

package.path = "?.lua;lib/?.lua"
write("thing.lua", "return 'other case'")
write("lib/Thing.lua", "return 'exact'")
write("broken.lua", "return return")
print("require", require("Thing"), require("THING"))
print("broken", select(2, pcall(require, "broken")):match("[^\n]*"))
print("tried", select(2, pcall(require, "a.b")):find("no file 'lib/a/b.lua'", 1, true) ~= nil)

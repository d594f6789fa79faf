-- The globals need no require, and a game's own search paths and strict globals do not matter.
-- origin: decided
package.path, package.cpath = "./?.lua", ""
setmetatable(_G, { __newindex = function(_, name) error("new global " .. name) end })

print(lfs.mkdir("saves"), lfs.attributes("saves", "mode"), require("lfs") == lfs)
print(lfs.chdir("saves"), MOAIFileSystem.getWorkingDirectory() == lfs.currentdir() .. "/", (lfs.chdir("absent")))

local database = luasql.sqlite3():connect("scores.db")
database:execute("create table scores (best)")
database:execute("insert into scores values (7)")
local rows = database:execute("select best from scores")
print(rows:fetch(), MOAIFileSystem.checkFileExists("scores.db"), require("luasql.sqlite3") == luasql)
rows:close()

setmetatable(_G, nil)
print(socket)
require "socket.http"
print(socket.url.escape("a b"), (mime.b64("a")), type(ltn12.sink.table), type(socket.http.request))
print(package.path, package.cpath == "")

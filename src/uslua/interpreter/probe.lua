-- Reads through each part of the layout. Where one differs, this fails or crashes.
local base = { 10, 20, 30, shared = "base" }
for i = 1, 100 do base["key" .. i] = i end
local object = setmetatable({ own = 1 }, { __index = base })
local proxy = newproxy(true)
getmetatable(proxy).__index = object

object.own, base[2] = 2, 25
assert(rawget(object, "own") == 2 and rawget(base, 2) == 25)
assert(base[1] == 10 and base[3] == 30 and base[4] == nil)
assert(proxy.own == 2 and proxy.shared == "base" and proxy.absent == nil)
for i = 1, 100 do assert(proxy["key" .. i] == i and base[1] < base[2]) end

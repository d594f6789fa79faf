-- Goes through each part of the layout. Where one differs, this fails or crashes.
local base = { 10, 20, 30, shared = "base" }
for i = 1, 100 do base["key" .. i] = i end
local object = setmetatable({ own = 1 }, { __index = base })
local proxy = newproxy(true)
getmetatable(proxy).__index = object

object.own, base[2] = 2, 25
assert(rawget(object, "own") == 2 and rawget(base, 2) == 25)
assert(base[1] == 10 and base[3] == 30 and base[4] == nil and #base == 3 and #base.shared == 4)
assert(proxy.own == 2 and proxy.shared == "base" and proxy.absent == nil)
for i = 1, 100 do assert(proxy["key" .. i] == i and base[1] < base[2]) end

-- Deep enough to grow both stacks, and with enough garbage to run the collector.
local function count(depth, ...)
  local kept = { ... }
  local function read() return kept[1] end
  if depth == 0 then return read, 0 end
  local _, total = count(depth - 1, {}, depth)
  return read, total + kept[2]
end
local function descend(depth) return depth == 0 and 0 or 1 + descend(depth - 1) end
for _ = 1, 200 do
  local read, total = count(100, "first", 0)
  assert(read() == "first" and total == 5049 and descend(300) == 300)
end
assert(collectgarbage("count") < 2000)

local doubler = coroutine.wrap(function(value) while true do value = coroutine.yield(value * 2) end end)
assert(doubler(2) == 4 and doubler(5) == 10)
assert(select(2, pcall(function() return base.absent.field end)):find(":31:"))

local lines = 0
debug.sethook(function() lines = lines + 1 end, "l")
debug.sethook()
assert(lines == 1)

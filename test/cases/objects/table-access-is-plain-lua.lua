-- origin: decided
-- The executable's shortcuts for indexing and comparing agree with a model made of raw accesses.
local function index(object, key)
  local value
  if type(object) == "table" then value = rawget(object, key) end
  local meta = debug.getmetatable(object)
  local handler = meta and rawget(meta, "__index")
  if value ~= nil or handler == nil then return value end
  if type(handler) == "function" then return handler(object, key) end
  return index(handler, key)
end

local keys = { "x", "y", "__index", "", 1, 2, 3, 8, 9, 0, -1, 1.5, 2 ^ 31, 2 ^ 53, 1 / 0, true, print }
for i = 1, 20 do keys[#keys + 1] = "key" .. i end
local seed = 1
local function pick(list, count)
  seed = seed * 16807 % 2147483647
  return list[seed % (count or #list) + 1]
end

local tables, objects, diverted = {}, {}, 0
local function divert() diverted = diverted + 1 end
for i = 1, 40 do
  local parent = objects[i - 1]
  tables[i] = i % 2 == 0 and {} or { 1, 2, 3, 4, 5, 6, 7, 8 }
  objects[i] = tables[i]
  if i % 7 == 0 then
    objects[i] = newproxy(true)
    getmetatable(objects[i]).__index = parent
  elseif i % 20 == 5 then
    setmetatable(tables[i], { __index = function(_, key) return type(key) end })
  elseif i % 20 ~= 1 then
    setmetatable(tables[i], { __index = parent, __newindex = i % 3 == 0 and divert or nil })
  end
end

local wrong = 0
for round = 1, 100000 do
  local target, key = pick(tables), pick(keys)
  local value = pick({ round, false, "text" .. round, { round } }, 24)
  local meta, before = getmetatable(target), diverted
  local diverts = rawget(target, key) == nil and meta and meta.__newindex
  target[key] = value
  if diverted - before ~= (diverts and 1 or 0) then wrong = wrong + 1 end
  if not diverts and rawget(target, key) ~= value then wrong = wrong + 1 end

  local object = pick(objects)
  key = pick(keys)
  if object[key] ~= index(object, key) then wrong = wrong + 1 end
  if round % 50 == 0 then collectgarbage("step") end
end
print("wrong", wrong, diverted > 0)

local meta = {}
local late = setmetatable({}, meta)
print("before", late.x, late[0 / 0], late[nil])
meta.__index = { x = 1 }
print("after", late.x)
meta.__index = nil
print("removed", late.x)
meta.__index = late
print("loop", (pcall(function() return late.x end)))
print("no table", (pcall(function() return newproxy().x end)), (pcall(function() return seed.x end)))
print("string", ("abc"):upper())

local nan, order = 0 / 0, { __lt = function() return true end }
print("less", seed < seed + 1, seed < seed, nan < seed, seed < nan, keys[1] < keys[2])
print("metamethod", setmetatable({}, order) < setmetatable({}, order))
print("mixed", (pcall(function() return seed < keys[1] end)))

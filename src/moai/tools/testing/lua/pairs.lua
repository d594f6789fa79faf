-- A `pairs` that sorts the keys of a table whose own order would differ from one run to the next.
-- luacheck: globals pairs
local next, plainPairs, rawget, setmetatable, type = next, pairs, rawget, setmetatable, type

---@type fun(subject: table): any[]
local listSortedKeys = ...
---@type fun(subject: table): boolean
local needsSorting = select(2, ...)

if rawget(_G, "jit") then
  -- LuaJIT's order of strings varies too. This test is in Lua, since a call to C would end the compiler's trace.
  function needsSorting(subject)
    for key in next, subject do
      if type(key) ~= "number" then return true end
    end
    return false
  end
end

local WEAK_KEYS, WEAK_VALUES = { __mode = "k" }, { __mode = "v" }

---@class Order
---@field keys any[] # with holes where keys have been collected
---@field count integer
---@field isListed table<any, true>

--- The cached order of each table. An order is kept until its table gains a key, or loses most of them.
---@type table<table, Order>
local orders = setmetatable({}, WEAK_KEYS)

---@param order Order
---@param subject table
---@return boolean
local function stillFits(order, subject)
  local isListed, count = order.isListed, 0
  for key in next, subject do
    if not isListed[key] then return false end
    count = count + 1
  end
  return 2 * count >= order.count
end

---@param subject table
---@return Order
local function makeOrder(subject)
  local keys, isListed = listSortedKeys(subject), {}
  local count = #keys
  for place = 1, count do isListed[keys[place]] = true end
  return { keys = setmetatable(keys, WEAK_VALUES), count = count, isListed = setmetatable(isListed, WEAK_KEYS) }
end

--- A loop's state is a table, since LuaJIT cannot compile the making of a closure.
---@param loop { subject: table, order: Order, place: integer }
---@return any key
---@return any value
local function advance(loop)
  local order, place = loop.order, loop.place
  while place < order.count do
    place = place + 1
    local key = order.keys[place]
    local value = rawget(loop.subject, key)
    if value ~= nil then
      loop.place = place
      return key, value
    end
  end
  return nil
end

---@param subject table
---@return function, any, any
function pairs(subject)
  if type(subject) ~= "table" and type(subject) ~= "cdata" then
    error(("bad argument #1 to 'pairs' (table expected, got %s)"):format(type(subject)), 2)
  end
  if type(subject) == "cdata" or not needsSorting(subject) then return plainPairs(subject) end
  local order = orders[subject]
  if not (order and stillFits(order, subject)) then
    order = makeOrder(subject)
    orders[subject] = order
  end
  return advance, { subject = subject, order = order, place = 0 }, nil
end

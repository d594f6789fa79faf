-- Replacements for the parts of Lua's library that differ from one run to the next.
-- luacheck: globals os pairs
local next, plainPairs, rawget, sort, type = next, pairs, rawget, table.sort, type

local KINDS = { number = 1, string = 2, boolean = 3 }
local OBJECT = 4
local FIRST_DAY = 946728000 -- 2000-01-01, at noon.

local repeatable = {}

---@param getAge fun(object: any): number
function repeatable.orderPairs(getAge)
  ---@param subject table
  ---@return any[]
  local function sortKeys(subject)
    local keys, ranks = {}, {}
    for key in next, subject do
      local kind = KINDS[type(key)] or OBJECT
      keys[#keys + 1] = key
      ranks[key] = kind == OBJECT and getAge(key) or kind == KINDS.boolean and (key and 1 or 0) or key
    end
    sort(keys, function(a, b)
      local first, second = KINDS[type(a)] or OBJECT, KINDS[type(b)] or OBJECT
      if first ~= second then return first < second end
      return ranks[a] < ranks[b]
    end)
    return keys
  end

  ---@param subject table
  ---@return boolean
  local function hasObjectKey(subject)
    for key in next, subject do
      if not KINDS[type(key)] then return true end
    end
    return false
  end

  ---@param subject table
  ---@return function, table, nil
  function pairs(subject)
    if type(subject) ~= "table" then
      error(("bad argument #1 to 'pairs' (table expected, got %s)"):format(type(subject)), 2)
    end
    if not hasObjectKey(subject) then return plainPairs(subject) end
    local keys, place = sortKeys(subject), 0
    return function()
      while place < #keys do
        place = place + 1
        local value = rawget(subject, keys[place])
        if value ~= nil then return keys[place], value end
      end
    end, subject, nil
  end
end

function repeatable.fixCalendar()
  local date, time, getDeviceTime = os.date, os.time, MOAISim.getDeviceTime
  local function now() return FIRST_DAY + math.floor(getDeviceTime()) end
  os.clock = getDeviceTime
  function os.time(parts) return parts and time(parts) or now() end
  function os.date(format, moment) return date(format or "%c", moment or now()) end
end

return repeatable

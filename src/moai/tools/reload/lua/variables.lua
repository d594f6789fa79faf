-- The variables that closures have captured, and how new closures come to share them.
--
-- LuaJIT can join two upvalues. Lua 5.1 cannot, so there a new closure's upvalue `x` is a reference to the old
-- closure's, and its code says `x.x`.
local getupvalue, setupvalue, join = debug.getupvalue, debug.setupvalue, rawget(debug, "upvaluejoin")

local variables = { areIndirect = not join }

---@alias Reference { [1]: function, [2]: integer, [3]: table<string, true> } # closure, index, the file's `assigned`
local Reference = {}

---@type table<Reference, string> # those that keep a copy of a variable that no code assigns to, and under which name
local copies = setmetatable({}, { __mode = "k" })
local keepers = setmetatable({}, { __mode = "v" })

---Keeps a value until the collector's cycle ends. Lua 5.1's lua_setupvalue can hide a value from the cycle that is
---under way, if another closure shares the variable.
---@param value any
function variables.keepAlive(value)
  if not value or type(value) == "number" then return end
  -- The collector marks all that a userdata with a finalizer holds, even once nothing holds the userdata.
  local keeper = keepers[1]
  if not keeper then
    keeper = newproxy(true)
    keepers[1], getmetatable(keeper).__gc, getmetatable(keeper).kept = keeper, type, {}
  end
  getmetatable(keeper).kept[value] = true
end

---@param reference Reference
---@param name string
---@return any
function Reference.__index(reference, name)
  local _, value = getupvalue(reference[1], reference[2])
  if not reference[3][name] then copies[rawset(reference, name, value)] = name end
  return value
end

---@param reference Reference
---@param _ string
---@param value any
function Reference.__newindex(reference, _, value)
  variables.keepAlive(value)
  setupvalue(reference[1], reference[2], value)
end

---@param value any
---@return boolean
function variables.isReference(value) return rawequal(debug.getmetatable(value), Reference) end

---Makes all code look again at the variables that it took for constants.
function variables.refresh()
  for reference, name in pairs(copies) do copies[rawset(reference, name, nil)] = nil end
  if jit then jit.flush() end
end

---@param closure function
---@param index integer
---@return function closure # whose upvalue is the variable itself
---@return integer index
local function resolve(closure, index)
  local _, value = getupvalue(closure, index)
  if variables.isReference(value) then return value[1], value[2] end
  return closure, index
end

---@param closure function
---@return table<string, integer>
function variables.indicesOf(closure)
  local indices = {}
  for index = 1, debug.getinfo(closure, "u").nups do indices[getupvalue(closure, index)] = index end
  indices.__tuff = nil
  return indices
end

---@param closure function
---@param index integer
---@return any
function variables.get(closure, index) return (select(2, getupvalue(resolve(closure, index)))) end

---@param closure function
---@param index integer
---@param value any
function variables.set(closure, index, value)
  Reference.__newindex({ resolve(closure, index) }, nil, value)
  variables.refresh()
end

---Makes an upvalue of a new closure stand for one of an old closure.
---@param new function
---@param newIndex integer
---@param old function
---@param oldIndex integer
---@param assigned table<string, true>
function variables.share(new, newIndex, old, oldIndex, assigned)
  if join then return join(new, newIndex, old, oldIndex) end
  local holder, index = resolve(old, oldIndex)
  setupvalue(new, newIndex, setmetatable({ holder, index, assigned }, Reference))
end

return variables

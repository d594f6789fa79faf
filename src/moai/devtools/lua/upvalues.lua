-- The variables that closures have captured.
local native = require("native")

local upvalues = { join = native.joinUpvalue }

---@return function cell # a closure whose only upvalue is new, and which sets that to its argument
function upvalues.newCell()
  local variable -- luacheck: ignore 231
  return function(value) variable = value end
end

---@param closure function
---@return table<string, integer>
function upvalues.indicesOf(closure)
  local indices = {}
  for index = 1, debug.getinfo(closure, "u").nups do indices[debug.getupvalue(closure, index)] = index end
  return indices
end

---@param closure function
---@param index integer
---@return any
function upvalues.get(closure, index) return (select(2, debug.getupvalue(closure, index))) end

---Lua 5.1's debug.setupvalue may hide the value from the collector, if another closure shares the variable.
---@param closure function
---@param index integer
---@param value any
function upvalues.set(closure, index, value)
  local cell = upvalues.newCell()
  upvalues.join(cell, 1, closure, index)
  cell(value)
end

return upvalues

-- Gives the live closures of a file the code of its newest version, and keeps their variables.
local files = require("files")
local instrument = require("instrument")
local native = require("native")
local units = require("units")
local variables = require("variables")

local closures = {
  -- What compiled code knows as `__tuff`. probes.lua fills it.
  probes = {},
}

---@class Unit
---@field makers table<string, function>? # by chunk name

---@type table<function, true> # have markers, but are not the game's: makers, and old closures that hold variables
local ignored = setmetatable({}, { __mode = "k" })

---Lua does not tell which text a closure was compiled from, but its bytecode has the markers of its probes.
---@param closure function
---@return Unit?
function closures.identify(closure)
  local outermost
  for marker in string.gmatch(string.dump(closure), units.MARKER) do
    local unit = files.units[marker]
    if unit and (not outermost or unit.first < outermost.first) then outermost = unit end
  end
  return outermost
end

---@param unit Unit
---@param old function # has the variables, and the environment
---@return function? new # nil if the unit needs a variable that is out of reach, or does not compile alone
---@return string? reason
function closures.renew(unit, old)
  local file, chunkName = unit.script.file, debug.getinfo(old, "S").source
  if unit.kind == "file" then return setfenv(loadstring(unit.script.code, chunkName), getfenv(old)) end
  unit.makers = unit.makers or {}
  local make = unit.makers[chunkName] or loadstring(instrument.alone(unit, variables.areIndirect), chunkName)
  if not make then return nil, "this code cannot be compiled alone" end
  unit.makers[chunkName], ignored[make] = make, true
  local new, oldIndices, free = make(closures.probes), variables.indicesOf(old), units.freeLocals(unit)
  for name, index in pairs(variables.indicesOf(new)) do
    local cell = not oldIndices[name] and file.runs == 1 and file.cells[free[name].slot]
    if not (cell or oldIndices[name]) then return nil, ("the running code has not kept '%s'"):format(name) end
    variables.share(new, index, cell or old, oldIndices[name] or 1, file.assigned)
  end
  return setfenv(new, getfenv(old))
end

---@param functions function[] # as `native.survey` lists them
---@param holders any[]
---@param plan Plan
function closures.plan(functions, holders, plan)
  local replacements, isCurrent = {}, {}
  for _, old in ipairs(functions) do
    local unit = not ignored[old] and plan.unitOf(old)
    if unit and unit.kind ~= "loop" then
      local after = plan.successors[unit.latest]
      if not after then
        local before = unit.latest or unit
        return plan.refuse(before.script.lines[before.first], "a function that is in use has gone or been moved")
      end
      if isCurrent[unit] == nil then isCurrent[unit] = units.areSame(unit, after) end
      if isCurrent[unit] then
        plan.inUse[unit.script] = true
      else
        local new, reason = closures.renew(after, old)
        if not new then return plan.refuse(after.script.lines[after.first], reason) end
        replacements[old] = new
      end
    end
  end
  plan.add(function()
    local others = {}
    for _, holder in ipairs(holders) do others[#others + 1] = not variables.isReference(holder) and holder or nil end
    variables.keepAlive(replacements)
    native.replaceFunctions(replacements, others)
    for old in pairs(replacements) do ignored[old] = true end
  end)
end

return closures

-- Compares the units of two versions of a file.
local constants = require("constants")

local units = {}

---@class Unit
---@field shape Shape?
---@field free table<string, Local>?
---@field latest Unit? # what it has become in the file's newest version; nil if that has nothing for it
---@field hasLoaded boolean? # it has run while a file was loading; kept up in the newest version

---@class Shape # a unit's own code, in which each inner unit and each constant is one word
---@field outline string
---@field words string[]
---@field tokens integer[] # where each word is
---@field children Unit[]
---@field constants Constant[]

units.MARKER = "__tuff_%d+_%d+_"

---@param unit Unit
---@return string # a name that its compiled code contains
function units.markerOf(unit) return "__tuff_" .. unit.script.version .. "_" .. unit.first .. "_" end

---@param unit Unit
---@return table<string, Local> # the locals that it uses and that were declared outside it
function units.freeLocals(unit)
  if unit.free then return unit.free end
  unit.free = {}
  for token = unit.first, unit.last do
    local variable = unit.script.variableAt[token]
    if variable and variable.token < (unit.head or unit.first) then unit.free[variable.name] = variable end
  end
  return unit.free
end

---@param unit Unit
---@return Shape
function units.shapeOf(unit)
  if unit.shape then return unit.shape end
  local script, token, words = unit.script, unit.first + 1, {}
  local shape, constantAt = { words = words, tokens = {}, children = {}, constants = {} }, constants.find(script)
  while token <= unit.last do
    local child, constant = script.unitAt[token], constantAt[token]
    words[#words + 1] = child and "<" .. script.words[token] .. ">" or constant and "<constant>" or script.words[token]
    shape.tokens[#words] = token
    shape.children[#shape.children + 1], shape.constants[#shape.constants + 1] = child, constant
    token = ((child or constant) and (child or constant).last or token) + 1
  end
  unit.shape, shape.outline = shape, table.concat(words, " ")
  return shape
end

---@param unit Unit
---@return string # all its code, and where its outer names are declared
function units.textOf(unit)
  local script, free, depths = unit.script, units.freeLocals(unit), {}
  for token = unit.first, unit.last do
    local variable = script.variableAt[token]
    if variable and variable == free[variable.name] then depths[#depths + 1] = variable.name .. variable.depth end
  end
  local text = table.concat(script.words, " ", math.max(unit.first, 1), unit.last)
  return text .. (unit.parameters or "") .. ":" .. table.concat(depths, " ")
end

---@param old Unit
---@param new Unit
---@return integer? # the first line of `new` that differs in more than constants and inner units
function units.findEdit(old, new)
  local before, after = units.shapeOf(old), units.shapeOf(new)
  if before.outline == after.outline then return nil end
  local index = 1
  while before.words[index] == after.words[index] do index = index + 1 end
  return new.script.lines[after.tokens[index] or new.last] or 1
end

---@param old Unit
---@param new Unit # with the same outline
---@return { old: Constant, new: Constant, line: integer }[]
function units.findTunings(old, new)
  local tunings = {}
  for index, before in ipairs(units.shapeOf(old).constants) do
    local after = units.shapeOf(new).constants[index]
    if after.value ~= before.value then
      tunings[#tunings + 1] = { old = before, new = after, line = new.script.lines[after.first] }
    end
  end
  return tunings
end

---@param old Unit
---@param new Unit
---@return boolean # whether code that was compiled from one will do for the other, line numbers included
function units.areSame(old, new)
  local function sourceOf(unit)
    local script = unit.script
    if unit.kind == "file" then return script.source end
    return script.lines[unit.first] .. script.source:sub(script.starts[unit.first], script.starts[unit.last])
      .. script.words[unit.last]
  end
  return sourceOf(old) == sourceOf(new)
end

---@param unit Unit
---@return table<string, Unit[]> # its children, by their text
local function groupChildren(unit)
  local groups = {}
  for _, child in ipairs(units.shapeOf(unit).children) do
    local text = units.textOf(child)
    groups[text] = groups[text] or {}
    table.insert(groups[text], child)
  end
  return groups
end

---Finds what each unit has become. Where the code around them is unchanged, units are known by their places. Where
---it has changed, nothing but the same text shows that two are the same.
---@param old Unit
---@param new Unit
---@param successors table<Unit, Unit> # receives the pairs
---@return table<Unit, Unit> successors
function units.pair(old, new, successors)
  successors[old] = new
  local before, after = { units.shapeOf(old).children }, { units.shapeOf(new).children }
  if units.findEdit(old, new) then before, after = groupChildren(old), groupChildren(new) end
  for key, children in pairs(before) do
    for index = 1, after[key] and #after[key] == #children and #children or 0 do
      units.pair(children[index], after[key][index], successors)
    end
  end
  return successors
end

return units

-- Finds the literal values whose places in the running game are known: those that a file's top level puts in locals,
-- globals and tables of its own making, and those that a function declares its locals with.
local lexer = require("lexer")

local constants = {}

---@class Constant: Span
---@field value string|number|boolean|nil
---@field root Local|"globals"|"result" # `result` is what the file returns
---@field keys (string|integer)[] # that lead from the root to the value
---@field sites integer[] # the targets of the assignments that put it, and the tables on the way, in place

---@class Script
---@field constantAt table<integer, Constant>?

---@param list any[]
---@param item any
---@return any[]
local function with(list, item)
  local longer = { unpack(list) }
  longer[#longer + 1] = item
  return longer
end

---@param script Script
---@param span Span
---@return boolean? isConstant # it has nothing but literals and operators
---@return any value
local function evaluate(script, span)
  for token = span.first, span.last do
    local word = script.words[token]
    if lexer.isName(word) or word == "{" or word == "function" or word == "..." then return nil end
  end
  local number = span.first == span.last and tonumber(script.words[span.first])
  if number then return true, number end
  local isValid, value = pcall(loadstring("return " .. table.concat(script.words, " ", span.first, span.last)))
  return isValid and type(value) ~= "cdata" and value == value, value
end

---@param script Script
---@param binding Binding
---@return Local|string|nil root
---@return string[]? keys
local function placeOf(script, binding)
  local target, words = binding.target, script.words
  if not target then return binding.declares or words[binding.value.first - 1] == "return" and "result" or nil, {} end
  local variable = script.variableAt[target.first]
  local keys = { not variable and words[target.first] or nil }
  for token = target.first + 1, target.last, 2 do
    if words[token] ~= "." then return nil end
    keys[#keys + 1] = words[token + 1]
  end
  return variable ~= nil and keys[1] and (variable or "globals") or nil, keys
end

---@param script Script
---@return table<integer, Constant> # by first token
function constants.find(script)
  if script.constantAt then return script.constantAt end
  local found, tables = {}, { ["globals "] = {} }
  local function nameOf(root, keys, count) return (root.token or root) .. " " .. table.concat(keys, " ", 1, count) end
  local function visit(expression, root, keys, sites)
    local isConstant, value = evaluate(script, expression)
    if isConstant then
      found[expression.first] =
        { first = expression.first, last = expression.last, value = value, root = root, keys = keys, sites = sites }
    elseif expression.fields and (root.depth or 0) == 0 then
      tables[nameOf(root, keys, #keys)] = sites
      for _, field in ipairs(expression.fields) do visit(field.value, root, with(keys, field.key), sites) end
    end
  end
  for _, binding in ipairs(script.bindings) do
    if binding.owner and (binding.declares or binding.owner.kind == "file") then
      local root, keys = placeOf(script, binding)
      local sites = root and (binding.target and tables[nameOf(root, keys, #keys - 1)] or not binding.target and {})
      if sites then visit(binding.value, root, keys, with(sites, binding.target and binding.target.first)) end
    end
  end
  script.constantAt = found
  return found
end

return constants

-- Runs code that a person has typed, among the variables of the game or of one of its stack frames.
-- luacheck: read globals game jit
local describe = require("describe")
local files = require("files")
local variables = require("variables")

local evaluate = {}

---@class Variable
---@field name string
---@field get fun(): any
---@field set fun(value: any)

---@param closure function
---@param index integer
---@return Variable
function evaluate.upvalue(closure, index)
  return {
    name = debug.getupvalue(closure, index),
    get = function() return variables.get(closure, index) end,
    set = function(value) variables.set(closure, index, value) end,
  }
end

---@param file File?
---@param name string
---@return Variable?
function evaluate.findFileLocal(file, name)
  local cell = files.findCell(file, name)
  return cell and evaluate.upvalue(cell, 1)
end

---@param name string
---@return Variable?
local function findBootLocal(name)
  for _, file in pairs(files.byPath) do
    local variable = file.isBoot and evaluate.findFileLocal(file, name)
    if variable then return variable end
  end
end

---@param ... any
---@return { n: integer, [integer]: any }
local function pack(...) return { n = select("#", ...), ... } end

---@param values { n: integer, [integer]: any }
---@param format fun(value: any): string
---@param separator string
---@return string
function evaluate.join(values, format, separator)
  local texts = {}
  for index = 1, values.n do texts[index] = format(values[index]) end
  return table.concat(texts, separator)
end

---@class Evaluation
---@field values { n: integer, [integer]: any }?
---@field problem string?
---@field isIncomplete boolean? # more lines may mend the problem
---@field printed string

---@param code string # an expression, or else statements
---@param find (fun(name: string): Variable?)? # by default, the top-level locals of the start-up scripts
---@param globals table?
---@return Evaluation
function evaluate.run(code, find, globals)
  find, globals = find or findBootLocal, globals or game
  if code:find("^\27") then return { problem = "bytecode is not accepted", printed = "" } end
  local chunk, problem = loadstring("return " .. code, "=console")
  if not chunk then
    local isOpenExpression = problem:find("'<eof>'$") ~= nil
    chunk, problem = loadstring(code, "=console")
    if not chunk then
      return { problem = problem, isIncomplete = isOpenExpression or problem:find("'<eof>'$") ~= nil, printed = "" }
    end
  end
  local printed, isRunning = {}, true
  local function printHere(...) printed[#printed + 1] = evaluate.join(pack(...), tostring, "\t") .. "\n" end
  setfenv(chunk, setmetatable({}, {
    __index = function(_, name)
      local variable = find(name)
      if variable then return variable.get() end
      return name == "print" and isRunning and printHere or globals[name]
    end,
    __newindex = function(_, name, value)
      local variable = find(name)
      if variable then variable.set(value) else globals[name] = value end
    end,
  }))
  -- Compiled code would not notice the time limit.
  if jit then jit.off(chunk, true) end
  local results = pack(pcall(chunk))
  isRunning = false
  local evaluation = { printed = table.concat(printed) }
  if results[1] then
    evaluation.values = pack(unpack(results, 2, results.n))
  else
    evaluation.problem = type(results[2]) == "string" and results[2] or describe.brief(results[2])
  end
  return evaluation
end

---@param code string
---@return string? answer # nil if the code goes on in another line
function evaluate.answer(code)
  local evaluation = evaluate.run((code:gsub("^%s*=", "")))
  if evaluation.isIncomplete then return nil end
  if evaluation.problem then return evaluation.printed .. "error: " .. evaluation.problem .. "\n" end
  local text = evaluate.join(evaluation.values, describe.full, ", ")
  return evaluation.printed .. text .. (evaluation.values.n > 0 and "\n" or "")
end

return evaluate

-- The stack and the variables of a stopped game, in the shapes of the Debug Adapter Protocol.
-- luacheck: read globals game jit
local describe = require("describe")
local evaluate = require("evaluate")
local files = require("files")
local lineOf = require("frames").lineOf
local refresh = require("variables").refresh

local inspector = {}

---@class Frame
---@field thread thread
---@field level integer
---@field info debuginfo

local MOST_FRAMES = 200
local MOST_VARIABLES = 1000
local LONGEST_INDEX_CHAIN = 100
local NO_HOVER = "a hover shows only variables and their fields, and runs no code"

---@type Frame[]
local frames = {}
---@type { list: (fun(): Variable[]), frame: Frame? }[] # by variablesReference
local containers = {}

---@param thread thread
local function addFrames(thread)
  for level = 0, MOST_FRAMES do
    local info = debug.getinfo(thread, level, "nSlf")
    if not info then return end
    info.currentline = lineOf(info.func, info.currentline)
    if info.source:find("^@") then frames[#frames + 1] = { thread = thread, level = level, info = info } end
  end
end

---Forgets the last stop, and takes the frames of a new one.
---@param stopped thread?
---@param below thread?
---@param message string? # of the error that it has stopped at
function inspector.reset(stopped, below, message)
  for _, frame in ipairs(frames) do frame.thread = nil end
  frames, containers = {}, {}
  for _, thread in ipairs({ stopped, below }) do addFrames(thread) end
  -- LuaJIT forgets the line at which a coroutine failed.
  local top = frames[1] and frames[1].info
  if top and top.currentline < 1 then top.currentline = tonumber(message:match(":(%d+):")) or top.linedefined end
end

---LuaJIT's compiled code calls no hooks.
---@param allowed boolean
function inspector.allowJit(allowed)
  if allowed then return jit.on() end
  jit.off()
  jit.flush()
end

---@param frame Frame
---@return Variable[] # those that later ones hide are left out
local function localsOf(frame)
  local thread, level, variables, places = frame.thread, frame.level, {}, {}
  for index = 1, thread and math.huge or 0 do
    local name = debug.getlocal(thread, level, index)
    if not name then break end
    if not (name:find("^%(") or name:find("^__tuff")) then
      places[name] = places[name] or #variables + 1
      variables[places[name]] = {
        name = name,
        get = function() return (select(2, debug.getlocal(thread, level, index))) end,
        set = function(value)
          debug.setlocal(thread, level, index, value)
          refresh()
        end,
      }
    end
  end
  return variables
end

---@param frame Frame
---@return Variable[]
local function upvaluesOf(frame)
  local variables = {}
  for index = 1, debug.getinfo(frame.info.func, "u").nups do
    local variable = evaluate.upvalue(frame.info.func, index)
    if variable.name ~= "__tuff" then variables[#variables + 1] = variable end
  end
  return variables
end

---@param container table
---@return Variable[]
local function entriesOf(container)
  local variables, uses = {}, {}
  for index, key in ipairs(describe.sortedKeys(container)) do
    -- Objects as keys read alike, and the editor sets a variable by its name.
    local name = describe.key(key)
    uses[name] = (uses[name] or 0) + 1
    variables[index] = {
      name = uses[name] > 1 and name .. " #" .. uses[name] or name,
      get = function() return rawget(container, key) end,
      set = function(value) rawset(container, key, value) end,
    }
  end
  return variables
end

---@param list fun(): Variable[]
---@param frame Frame? # in which new values for them are worked out
---@return integer reference
local function refer(list, frame)
  containers[#containers + 1] = { list = list, frame = frame }
  return #containers
end

---@param value any
---@param frame Frame?
---@return integer reference # 0 if it has no parts
local function referTo(value, frame)
  if type(value) == "table" then
    return refer(function()
      local variables, metatable = entriesOf(value), debug.getmetatable(value)
      if metatable then variables[#variables + 1] = { name = "(metatable)", get = function() return metatable end } end
      return variables
    end, frame)
  end
  local fields = describe.fieldsOf(value)
  return fields and refer(function()
    local variables = entriesOf(fields)
    for _, property in ipairs(describe.propertiesOf(value)) do variables[#variables + 1] = property end
    return variables
  end, frame) or 0
end

---@param variable Variable|{ name: string, text: string }
---@param frame Frame?
---@return table
local function present(variable, frame)
  if variable.text then return { name = variable.name, value = variable.text, variablesReference = 0 } end
  local value = variable.get()
  local text, reference = describe.brief(value), referTo(value, frame)
  return { name = variable.name, value = text, type = type(value), variablesReference = reference }
end

---@param code string
---@param frame Frame?
---@return Evaluation
local function evaluateIn(code, frame)
  if not frame then return evaluate.run(code) end
  return evaluate.run(code, function(name)
    for _, list in ipairs({ localsOf, upvaluesOf }) do
      for _, variable in ipairs(list(frame)) do
        if variable.name == name then return variable end
      end
    end
    return evaluate.findFileLocal(files.byChunkName[frame.info.source], name)
  end, getfenv(frame.info.func))
end

---@param id any
---@return Frame?
local function requireFrame(id)
  -- A pause between frames has a stack frame that stands for no function.
  return frames[id] or id and not (id == 1 and #frames == 0) and error("there is no such stack frame", 0) or nil
end

---@param reference any
---@return Variable[]
---@return Frame?
local function requireVariables(reference)
  local container = containers[reference] or error("there is no such variable", 0)
  return container.list(), container.frame
end

---@param frame Frame
---@return string
local function nameOf(frame)
  local info = frame.info
  return info.name or info.what == "main" and "main chunk" or ("function at line %d"):format(info.linedefined)
end

---@param arguments { startFrame: integer?, levels: integer? }
---@return table
function inspector.stackTrace(arguments)
  local shown, first = {}, (arguments.startFrame or 0) + 1
  local last = (arguments.levels or 0) > 0 and first + arguments.levels - 1 or #frames
  for id = first, math.min(last, #frames) do
    local info = frames[id].info
    local file = files.byChunkName[info.source]
    local source = { name = info.short_src:match("[^/]*$"), path = file and file.path or info.source:sub(2) }
    shown[#shown + 1] = { id = id, name = nameOf(frames[id]), source = source, line = info.currentline, column = 1 }
  end
  if #frames == 0 and first == 1 then shown[1] = { id = 1, name = "(between frames)", line = 0, column = 0 } end
  return { stackFrames = shown, totalFrames = math.max(#frames, 1) }
end

---@param arguments { frameId: integer }
---@return table
function inspector.scopes(arguments)
  local frame, scopes = requireFrame(arguments.frameId), {}
  local function add(name, list, subject)
    local reference = refer(function() return list(subject) end, frame)
    scopes[#scopes + 1] = { name = name, variablesReference = reference, expensive = name == "Globals" }
  end
  if frame then
    add("Locals", localsOf, frame)
    add("Upvalues", upvaluesOf, frame)
  end
  add("Globals", entriesOf, frame and getfenv(frame.info.func) or game)
  return { scopes = scopes }
end

---@param arguments { variablesReference: integer }
---@return table
function inspector.variables(arguments)
  local shown, all, frame = {}, requireVariables(arguments.variablesReference)
  for index = 1, math.min(#all, MOST_VARIABLES) do shown[index] = present(all[index], frame) end
  if #all > MOST_VARIABLES then
    local rest = {}
    for index = MOST_VARIABLES + 1, #all do rest[#rest + 1] = all[index] end
    local reference = refer(function() return rest end, frame)
    shown[#shown + 1] = { name = "(more)", value = ("%d more"):format(#rest), variablesReference = reference }
  end
  return { variables = shown }
end

---@param code any
---@param frame Frame?
---@return Evaluation
local function requireEvaluation(code, frame)
  local evaluation = evaluateIn(type(code) == "string" and code or error("the expression must be a string", 0), frame)
  return evaluation.values and evaluation or error(evaluation.problem, 0)
end

---@param arguments { variablesReference: integer, name: string, value: string }
---@return table
function inspector.setVariable(arguments)
  local variables, frame = requireVariables(arguments.variablesReference)
  for _, variable in ipairs(variables) do
    if variable.name == arguments.name and variable.set then
      variable.set(requireEvaluation(arguments.value, frame).values[1])
      return present(variable, frame)
    end
  end
  error("that cannot be set", 0)
end

---Indexes a value as Lua would, unless that takes a script's function.
---@param container any
---@param key any
---@return any
local function peekField(container, key)
  for _ = 1, LONGEST_INDEX_CHAIN do
    local isTable, metatable = type(container) == "table", debug.getmetatable(container)
    if isTable and rawget(container, key) ~= nil then return rawget(container, key) end
    container = metatable and rawget(metatable, "__index")
    if container == nil then return not isTable and error("that has no fields", 0) or nil end
    if type(container) == "function" then break end
  end
  error(NO_HOVER, 0)
end

---A hover must change nothing, so it reads only a variable and its fields, as in `enemies[index].name`.
---@param code string
---@param frame Frame?
---@return any
local function peek(code, frame)
  local name, rest = code:match("^%s*([%a_][%w_]*)(.-)%s*$")
  local value = (evaluateIn(name or error(NO_HOVER, 0), frame).values or error(NO_HOVER, 0))[1]
  while rest ~= "" do
    local key, after = rest:match("^%s*[.:]%s*([%a_][%w_]*)(.*)")
    if not key then
      local index
      index, after = rest:match("^%s*(%b[])(.*)")
      index = (index or error(NO_HOVER, 0)):sub(2, -2)
      key = tonumber(index) or select(2, index:match("^%s*(['\"])([^\\'\"]*)%1%s*$")) or peek(index, frame)
    end
    value, rest = peekField(value, key), after
  end
  return value
end

---@param arguments { expression: string, frameId: integer?, context: string? }
---@return table
function inspector.evaluate(arguments)
  local frame = requireFrame(arguments.frameId)
  if arguments.context == "hover" then
    local value = peek(tostring(arguments.expression), frame)
    return { result = describe.brief(value), variablesReference = referTo(value, frame) }
  end
  local evaluation = requireEvaluation(arguments.expression, frame)
  local values = evaluation.values
  local result = evaluation.printed .. evaluate.join(values, describe.brief, ", ")
  return { result = result, variablesReference = values.n == 1 and referTo(values[1], frame) or 0 }
end

---@param thread thread
---@param code string
---@return Evaluation
local function evaluateAtTop(thread, code)
  return evaluateIn(code, { thread = thread, level = 0, info = debug.getinfo(thread, 0, "Sf") })
end

---@param thread thread
---@param condition string
---@return boolean
function inspector.holds(thread, condition)
  local evaluation = evaluateAtTop(thread, condition)
  return (evaluation.values or error(evaluation.problem, 0))[1] and true or false
end

---@param thread thread
---@param message string # with expressions in braces
---@return string
function inspector.interpolate(thread, message)
  return (message:gsub("%b{}", function(braced)
    local evaluation = evaluateAtTop(thread, braced:sub(2, -2))
    return evaluation.problem or evaluate.join(evaluation.values, function(value)
      return type(value) == "string" and value or describe.brief(value)
    end, ", ")
  end))
end

return inspector

-- Writes the code that runs under --dev: a script's own, on its own lines, with probes that report to probes.lua.
--
-- A file gets `__tuff`, the table of that module, by negating a string, which needs no name and so works in any
-- environment. A probe tests `__tuff` first, because a function that `string.dump` has copied has lost its upvalues.
local units = require("units")

local instrument = {}

local MOST_UPVALUES = 55

-- `@` stands for the unit's marker, and `$` for what is passed on.
local BEGIN_FILE = 'local __tuff = -"__tuff" __tuff.begin("@") '
local KEEP_LOCAL = ' __tuff.keep("@", %d, function() %s = nil end);'
local ENTER_FUNCTION = ' if __tuff and __tuff.armed.@ and __tuff.enter("@") then return __tuff.new($) end '

-- A loop whose code is outdated calls the new body for each pass. The closure is never called; it carries the
-- variables. `__tuff_exit` is nil after a whole pass, false after a `break`, and the values of a `return`.
local BEGIN_LOOP = " do local __tuff_pass "
local FIND_PASS =
  ' __tuff_pass = __tuff and __tuff.outdated.@ and __tuff.takeOver("@", function() return %s end, __tuff_pass) '
local RUN_PASS = " local __tuff_exit = __tuff.exitOf(__tuff_pass($))"
  .. " if __tuff_exit then return __tuff.unpack(__tuff_exit) elseif __tuff_exit == false then break end "
local ENTER_DO = FIND_PASS .. "if __tuff_pass then" .. RUN_PASS .. "else "
-- No block can enclose the body of a `repeat`, whose condition sees its locals.
local ENTER_REPEAT = FIND_PASS .. "while __tuff_pass do" .. RUN_PASS .. FIND_PASS
  .. "end if __tuff_pass then break end "
local BEGIN_PASS = 'local __tuff_new = "@" repeat if not __tuff_new then return __tuff end __tuff_new = nil '

---@param template string
---@param unit Unit
---@return string
local function fill(template, unit)
  local passed = { unit.parameters ~= "" and unit.parameters or nil }
  if (unit.host or unit).usesDots then passed[#passed + 1] = "..." end
  return (template:gsub("[@$]", { ["@"] = units.markerOf(unit), ["$"] = table.concat(passed, ",") }))
end

---@param loop Unit
---@return string # the variables that a new body may use, as far as a closure can hold them
local function listCarried(loop)
  local names = {}
  for name in pairs(loop.visible) do names[#names + 1] = name end
  for name in pairs(units.freeLocals(loop.host)) do names[#names + 1] = not loop.visible[name] and name or nil end
  table.sort(names)
  return table.concat(names, ",", 1, math.min(#names, MOST_UPVALUES))
end

---@param script Script
---@return table<integer, string> before # the code that goes before a token
---@return table<integer, string> after
local function placeProbes(script)
  local before, after, words, file = {}, {}, script.words, script.units[1]
  local function append(token, code) after[token] = (after[token] or "") .. code end
  for _, unit in ipairs(script.units) do
    if unit.kind == "function" then
      before[unit.start] = fill(ENTER_FUNCTION, unit)
    elseif unit.kind == "loop" then
      local names, isRepeat = listCarried(unit), words[unit.first] == "repeat"
      append(unit.first, string.format(fill(isRepeat and ENTER_REPEAT or ENTER_DO, unit), names, names))
      if not isRepeat then append(unit.last - 1, " end ") end
      before[unit.head] = (before[unit.head] or "") .. BEGIN_LOOP
      append(unit.last, " end ")
    end
  end
  for slot, variable in ipairs(script.locals) do
    append(variable.after, string.format(fill(KEEP_LOCAL, file), slot, variable.name))
  end
  local endsInReturn = false
  for _, statement in ipairs(script.returns) do
    append(statement.first, fill(' __tuff.finish("@"', file) .. (statement.last > statement.first and "," or ""))
    append(statement.last, ")")
    endsInReturn = statement.last == #words - (words[#words] == ";" and 1 or 0)
  end
  if not endsInReturn then append(#words, fill(' __tuff.finish("@") ', file)) end
  return before, after
end

---@param script Script
---@param first integer
---@param last integer
---@param indirect table<string, Local> # the variables to write as `name.name`
---@return string # from the end of token `first` to the end of token `last`, without the probes after those two
local function write(script, first, last, indirect)
  if not script.before then script.before, script.after = placeProbes(script) end
  local source, words, starts, pieces = script.source, script.words, script.starts, {}
  local copied = first > 0 and starts[first] + #words[first] - 1 or 0
  for token = first + 1, last do
    local word, before, after = words[token], script.before[token], token < last and script.after[token]
    local isIndirect = indirect[word] and indirect[word] == script.variableAt[token]
    if before or after or isIndirect or token == last then
      pieces[#pieces + 1] = source:sub(copied + 1, starts[token] - 1) .. (before or "") .. word
        .. (isIndirect and "." .. word or "") .. (after or "")
      copied = starts[token] + #word - 1
    end
  end
  return table.concat(pieces)
end

---@param script Script
---@return string source
function instrument.file(script)
  local code = write(script, 0, #script.words, {})
  return fill(BEGIN_FILE, script.units[1]) .. code .. (script.after[#script.words] or "")
end

---@param unit Unit # a function, or a loop of which the result is one pass
---@param isIndirect boolean # whether its upvalues are references
---@return string source # of a chunk that takes `__tuff`, and returns a closure whose other upvalues are new and empty
function instrument.alone(unit, isIndirect)
  local script, free, pieces = unit.script, units.freeLocals(unit), { "local __tuff = ... " }
  local indirect = isIndirect and free or {}
  -- LuaJIT would take a local that is never assigned to for a constant.
  for name in pairs(free) do pieces[#pieces + 1] = string.format("local %s %s = nil ", name, name) end
  pieces[#pieces + 1] = ("\n"):rep(script.lines[unit.first] - 1) .. "return function("
  if unit.kind == "function" then
    local self = unit.isMethod and (unit.start > unit.first + 2 and "self," or "self") or ""
    return table.concat(pieces) .. self .. write(script, unit.first, unit.last, indirect)
  end
  local isRepeat, body = script.words[unit.first] == "repeat", write(script, unit.first, unit.last, indirect)
  -- The body of a `do` loop ends with the `end` of the probe's `else`, and with its own.
  return table.concat(pieces) .. fill("$) " .. BEGIN_PASS, unit)
    .. (isRepeat and body or "do do " .. body .. " until false") .. " return __tuff, false end"
end

return instrument

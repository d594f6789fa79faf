-- The functions that coroutines are in the middle of. Such a call runs to its end in the old code, except that its
-- waiting loops take new bodies, so any other edit to it needs a restart.
local units = require("units")

local frames = {
  ---@type table<function, table<integer, integer>> # for outdated code that is running, where each line is now
  movedLines = setmetatable({}, { __mode = "k" }),
}

local DEEPEST = 1000

---@class RunningFrame
---@field thread thread
---@field level integer
---@field line integer

---@param script Script
---@param span Span
---@param line integer
---@return boolean
local function covers(script, span, line)
  return script.lines[span.first] <= line and line <= script.lines[span.last]
end

---@param frame RunningFrame
---@param unit Unit
---@param tuned { old: Constant, new: Constant, line: integer }
---@param plan Plan
local function planLocal(frame, unit, tuned, plan)
  local variable, found = tuned.old.root, {}
  for _, token in ipairs(units.shapeOf(unit).tokens) do
    if unit.script.variableAt[token] == variable then
      return plan.refuse(tuned.line, "a coroutine has used this value")
    end
  end
  for index = 1, math.huge do
    local name, value = debug.getlocal(frame.thread, frame.level, index)
    if not name then break end
    if name == variable.name then found[#found + 1] = rawequal(value, tuned.old.value) and index end
  end
  if not (#found == 1 and found[1]) then return plan.refuse(tuned.line, "a coroutine has another value for this") end
  plan.add(function() debug.setlocal(frame.thread, frame.level, found[1], tuned.new.value) end)
end

---@param frame RunningFrame
---@param unit Unit # that the frame's line is in
---@param plan Plan
local function planUnit(frame, unit, plan)
  local script, before = unit.script, unit.latest
  local after = plan.successors[before]
  if not after then return plan.refuse(frame.line, "a coroutine is in code that has gone or been moved") end
  local edit, isHeld = units.findEdit(before, after), unit.kind ~= "loop"
  for _, loop in ipairs(script.loops) do
    isHeld = isHeld or loop.first > unit.first and loop.last <= unit.last and covers(script, loop, frame.line)
  end
  if edit and isHeld then return plan.refuse(edit, "a coroutine is in the middle of this code") end
  for _, tuned in ipairs(unit.kind == "function" and units.findTunings(before, after) or {}) do
    planLocal(frame, before, tuned, plan)
  end
  for _, loop in ipairs(units.shapeOf(unit).children) do
    local successor = plan.successors[loop.latest]
    if loop.kind == "loop" and covers(script, loop, frame.line) then
      planUnit(frame, loop, plan)
    elseif loop.kind == "loop" and unit.kind ~= "loop" and script.lines[loop.last] < frame.line then
      if units.textOf(loop) ~= units.textOf(successor) then
        plan.refuse(successor.script.lines[successor.first], "a coroutine has left this loop behind")
      end
    end
  end
end

---@param unit Unit
---@param moved table<integer, integer>
---@return table<integer, integer> moved
local function mapLines(unit, moved)
  local lines, latest, shape = unit.script.lines, unit.latest, units.shapeOf(unit)
  if not latest then return moved end
  local newLines, newTokens = latest.script.lines, not units.findEdit(unit, latest) and units.shapeOf(latest).tokens
  for _, child in ipairs(shape.children) do
    if child.kind == "loop" then mapLines(child, moved) end
    if child.latest then moved[lines[child.last]] = moved[lines[child.last]] or newLines[child.latest.last] end
  end
  -- The rest of a pass through an edited loop has no counterpart, and moves with the loop's first line.
  for index = #shape.tokens, 1, -1 do
    local line = lines[shape.tokens[index]]
    moved[line] = newTokens and newLines[newTokens[index]] or line - lines[unit.first] + newLines[latest.first]
  end
  return moved
end

---@param threads thread[]
---@param plan Plan
function frames.plan(threads, plan)
  local running = {}
  for _, thread in ipairs(threads) do
    for level = 0, DEEPEST do
      local info = debug.getinfo(thread, level, "flS")
      if not info then break end
      if level == DEEPEST then return plan.refuse(1, "a coroutine's stack is too deep to search") end
      local unit = info.func and info.what ~= "C" and plan.unitOf(info.func)
      if unit and coroutine.status(thread) == "dead" then
        local after = plan.successors[unit.latest]
        if not after or units.textOf(after) ~= units.textOf(unit) then
          return plan.refuse(unit.script.lines[unit.first] or 1, "a coroutine has failed in this code")
        end
      elseif unit then
        planUnit({ thread = thread, level = level, line = info.currentline }, unit, plan)
      end
      if unit then running[info.func], plan.inUse[unit.script] = unit, true end
    end
  end
  plan.add(function()
    local maps = {}
    for closure, unit in pairs(running) do
      maps[unit] = maps[unit] or mapLines(unit, {})
      frames.movedLines[closure] = maps[unit]
    end
  end)
end

---@param closure function
---@param line integer # as Lua has it
---@return integer # in the file as it is now
function frames.lineOf(closure, line) return frames.movedLines[closure] and frames.movedLines[closure][line] or line end

---@param thread thread
---@param text string # an error's message or traceback
---@return string # with the lines of the files as they are now
function frames.correctLines(thread, text)
  local corrected = {}
  for level = 0, DEEPEST do
    local info = debug.getinfo(thread, level, "flS")
    if not info then break end
    for old, new in pairs(frames.movedLines[info.func] or {}) do
      -- LuaJIT forgets the line at which a coroutine failed.
      if old == info.currentline or info.currentline < 1 then
        corrected[info.short_src:match("%S*$") .. ":" .. old .. ":"] = info.short_src:match("%S*$") .. ":" .. new .. ":"
      end
    end
  end
  return next(corrected) and text:gsub("[^%s:]+:%d+:", corrected) or text
end

return frames

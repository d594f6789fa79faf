-- Brings new code to functions that a coroutine is in the middle of, and lets a failed coroutine go on from the
-- statement that was mended. Lua 5.1 only: on LuaJIT such a function runs to its end as it was.
local closures = require("closures")
local native = require("native")
local spans = require("spans")

local coroutines = {}

local DEEPEST = 200

---@class Line
---@field number integer
---@field token integer # its first
---@field text string

---@param body Body
---@return Line[] # with the function's own code, and not that of the functions within it
local function linesOf(body)
  local script, lines = body.script, {}
  local function add(token)
    local number, last = script.lines[token], lines[#lines]
    if last and last.number == number then
      last.text = last.text .. " " .. script.words[token]
    else
      lines[#lines + 1] = { number = number, token = token, text = script.words[token] }
    end
  end
  add(body.first)
  for token in spans.outerTokens(script, { first = body.first + 1, last = body.last }) do
    add(token)
    -- A call that takes a function belongs to the line of that function's `end`.
    local inner = script.bodyAt[token + 1]
    if inner then add(inner.last) end
  end
  return lines
end

---@param old Line[]
---@param new Line[]
---@return table<integer, integer> # a longest common subsequence, as the new index of each old one
local function align(old, new)
  -- The table is quadratic, so it covers only what lies between the first edit and the last.
  local same, first, lastOld, lastNew = {}, 1, #old, #new
  while old[first] and new[first] and old[first].text == new[first].text do same[first], first = first, first + 1 end
  while math.min(lastOld, lastNew) >= first and old[lastOld].text == new[lastNew].text do
    same[lastOld], lastOld, lastNew = lastNew, lastOld - 1, lastNew - 1
  end
  local lengths = { [lastOld + 1] = {} }
  for i = lastOld, first, -1 do
    local row, below = {}, lengths[i + 1]
    for j = lastNew, first, -1 do
      row[j] = old[i].text == new[j].text and (below[j + 1] or 0) + 1 or math.max(below[j] or 0, row[j + 1] or 0)
    end
    lengths[i] = row
  end
  local i, j = first, first
  while i <= lastOld and j <= lastNew do
    if old[i].text == new[j].text then
      same[i], i, j = j, i + 1, j + 1
    elseif (lengths[i + 1][j] or 0) >= (lengths[i][j + 1] or 0) then
      i = i + 1
    else
      j = j + 1
    end
  end
  return same
end

---@class Place # where a stack frame is, in the terms of the newest code
---@field level integer
---@field closure function
---@field body Body
---@field before Body
---@field lines Line[]
---@field index integer # of the line that it is on, or that has taken that line's place
---@field firstEdit integer? # the first line up to there that the edit has touched
---@field isEdited boolean

---@param thread thread
---@param level integer
---@param cache table
---@return Place?
local function locate(thread, level, cache)
  local info = debug.getinfo(thread, level, "Slf")
  local file = info.currentline > 0 and closures.fileOf(info.func)
  local before = file and closures.identify(file, info.func, cache)
  if not before then return nil end
  local body = closures.newestOf(before)
  local closure = body == before and info.func or closures.renew(file, before, info.func)
  if not cache[before] then
    local old, new = linesOf(before), linesOf(body)
    cache[before] = { old, new, align(old, new) }
  end
  local old, new, same = unpack(cache[before])
  local place = { level = level, closure = closure, body = body, before = before, lines = new, index = 0 }
  for i, line in ipairs(old) do
    if line.number > info.currentline then break end
    local expected = place.index + 1
    if same[i] ~= expected then place.firstEdit = place.firstEdit or math.min(expected, #new) end
    local nextSame = i
    while old[nextSame] and not same[nextSame] do nextSame = nextSame + 1 end
    place.index = same[i] or math.min(expected, same[nextSame] or #new)
  end
  place.isEdited = #old ~= #new
  for i = 1, #old do place.isEdited = place.isEdited or not same[i] end
  return place
end

---@param thread thread
---@return integer? # nil if the stack is too deep to be worth it
local function outermostLevel(thread)
  for level = 0, DEEPEST do
    if not debug.getinfo(thread, level, "l") then return level - 1 end
  end
end

---@param body Body
---@return table<string, string|false> # the text of each local that is declared once, with a value of literals alone
local function constantsOf(body)
  local script, constants = body.script, {}
  for token in spans.outerTokens(script, { first = body.first + 1, last = body.last }) do
    local statement = script.statementAt[token]
    for index, variable in ipairs(statement and statement.locals or {}) do
      local value = statement.values and statement.values[index]
      for inner = value and value.first or 1, value and value.last or 0 do
        if script.pathAt[inner] or script.bodyAt[inner] or script.words[inner]:find("^[{.]%.?%.?$") then value = nil end
      end
      constants[variable.name] = constants[variable.name] == nil and value and spans.source(script, value) or false
    end
  end
  return constants
end

---Gives a running function's locals the values that the edit has tuned.
---@param thread thread
---@param place Place
local function retune(thread, place)
  local old, new = constantsOf(place.before), constantsOf(place.body)
  for index = 1, math.huge do
    local name = debug.getlocal(thread, place.level, index)
    if not name then return end
    if old[name] and new[name] and old[name] ~= new[name] then
      local evaluated, value = pcall(loadstring("return " .. new[name]))
      if evaluated then debug.setlocal(thread, place.level, index, value) end
    end
  end
end

---@param thread thread
---@param place Place
---@return boolean moved
local function move(thread, place)
  if place.body == place.before then return true end
  local line = place.lines[place.index].number
  if not (native.moveFrame and place.closure and native.moveFrame(thread, place.level, place.closure, line)) then
    return false
  end
  retune(thread, place)
  return true
end

---@param place Place
---@return boolean # whether its first edit is to a statement that the frame has left behind for good
local function hasPassedEdit(place)
  if not place.firstEdit or place.firstEdit >= place.index then return false end
  local script = place.body.script
  local edited, current = place.lines[place.firstEdit].token, place.lines[place.index].token
  local statement = script.statementAt[edited]
  if statement and statement.locals and constantsOf(place.body)[statement.locals[1].name] then return false end
  for token = place.body.first, edited do
    local word = script.words[token]
    local isLoop = word == "while" or word == "for" or word == "repeat"
    if isLoop and script.statementAt[token].last >= current then return false end
  end
  return true
end

---@param file File
---@param threads thread[]
---@param note fun(line: integer, text: string)
---@return boolean isStuck # some coroutine keeps running code that has been edited
function coroutines.patch(file, threads, note)
  local cache, isStuck = {}, false
  for _, thread in ipairs(threads) do
    for level = 0, coroutine.status(thread) == "suspended" and outermostLevel(thread) or -1 do
      local closure = debug.getinfo(thread, level, "f").func
      local place = closure and closures.fileOf(closure) == file and locate(thread, level, cache)
      if place and not move(thread, place) and place.isEdited then
        isStuck = true
        note(place.body.line, "a coroutine is inside this function, and keeps the old code until that returns")
      elseif place and hasPassedEdit(place) then
        note(place.lines[place.firstEdit].number, "a coroutine is past this line; it runs at the function's next call")
      end
    end
  end
  return isStuck
end

---@type table<string, true> # the last parts of the names of what has been edited since the game failed
local editedNames = {}

---@param old Script
---@param changedPaths table<string, boolean>
function coroutines.noteEdits(old, changedPaths)
  for path, isReplaced in pairs(changedPaths) do
    if isReplaced then editedNames[path:match("[^.]*$")] = true end
  end
  for _, body in ipairs(old.bodies) do
    local new = body.successor
    if new and spans.text(old, body) ~= spans.text(new.script, new) then
      editedNames[body.label:match("([%w_]+) = function$") or body.label:match("[%w_]*$")] = true
    end
  end
end

function coroutines.forgetEdits() editedNames = {} end

---@param place Place
---@return integer? # the first line up to the frame's that was edited, or that took a value from what was
local function findFirstOutdated(place)
  local script = place.body.script
  for index = 1, (place.firstEdit or place.index) - 1 do
    local statement = script.statementAt[place.lines[index].token]
    local values = statement and statement.values or {}
    for token = values[1] and values[1].first or 1, values[1] and statement.last or 0 do
      if editedNames[script.words[token]] then return index end
    end
  end
  return place.firstEdit
end

---@param thread thread
---@param place Place
---@param index integer # of the line to go back to
---@return boolean
local function rewind(thread, place, index)
  local script, body = place.body.script, place.body
  local wanted, current = place.lines[index].token, place.lines[place.index].token
  local function to(firstLine, last)
    return native.rewindFrame(thread, place.level, place.closure, firstLine, script.lines[last])
  end
  if not place.closure then return false end
  if wanted == body.last then return to(script.lines[wanted], wanted) end
  -- The innermost statement that has the line, in a block that the frame is in. Only lines find its code.
  for token = wanted, body.first + 1, -1 do
    local statement = script.statementAt[token]
    if statement and statement.last >= wanted and statement.block.first <= current and current <= statement.block.last
      and script.lines[token - 1] < script.lines[token] then
      return to(script.lines[token], statement.last)
    end
  end
  return to(0, body.last)
end

---@param thread thread
---@return boolean # whether it can be resumed
function coroutines.revive(thread)
  local places, cache = {}, {}
  for level = native.rewindFrame and outermostLevel(thread) or -1, 0, -1 do
    places[#places + 1] = locate(thread, level, cache)
  end
  local chosen, index = #places, nil
  for depth, place in ipairs(places) do
    index = findFirstOutdated(place)
    if index then
      chosen = depth
      break
    end
  end
  -- Nothing may touch the thread after a rewind, so its callers move first.
  for depth = 1, chosen - 1 do move(thread, places[depth]) end
  for depth = chosen, 1, -1 do
    if rewind(thread, places[depth], depth == chosen and index or places[depth].index) then return true end
  end
  return false
end

return coroutines

-- The script files that the game has loaded, each with its versions.
--
-- A file's top-level locals end with its chunk unless a function uses them, yet an edit may use any. So a file is
-- compiled with a closure after each such declaration, on the same line. The added code reports to its file's record
-- by negating a string, which needs no name and so works in any environment.
local parser = require("parser")
local spans = require("spans")

---@class File
---@field path string
---@field name string # as the game gave it
---@field isBoot boolean # run by the host
---@field source string
---@field versions Script[] # oldest first; none if the file cannot be patched
---@field environment table? # of its globals; set once it has run to its end
---@field arguments table? # its `...`, with the count in `n`
---@field changedPaths table<string, boolean>? # of a merge that an error has cut short
---@field result table? # the table whose constructor it returned

local files = {
  ---@type table<string, File>
  byPath = {},
  ---@type table<string, File> # by the `source` of their functions
  byChunkName = {},
  ---@type table<function, true>
  cells = setmetatable({}, { __mode = "k" }),
}

local LARGEST_SOURCE = 512 * 1024
local MOST_VERSIONS = 32

local recorders, recorderCount = {}, 0

-- For the code of a version that has been forgotten, should the game still run it.
local deafRecorder = { keep = function() end, finish = function() end, returns = function(result) return result end }

debug.getmetatable("").__unm = function(text)
  if text:find("^recorder %d+$") then return recorders[text] or deafRecorder end
  error("attempt to perform arithmetic on a string value", 2)
end

---@param file File
---@param script Script
---@return string # an expression for the recorder
local function addRecorder(file, script)
  recorderCount = recorderCount + 1
  local key = "recorder " .. recorderCount
  script.recorderKey = key
recorders[key] = {
    keep = function(slot, cell)
      script.locals[slot].cell, files.cells[cell] = cell, true
    end,
    finish = function(closure, ...)
      file.environment, file.arguments = getfenv(closure), { n = select("#", ...), ... }
    end,
    returns = function(result)
      file.result = result
      return result
    end,
  }
  return ('(-"%s")'):format(key)
end

---@param script Script
---@param recorder string
---@return string source
local function instrument(script, recorder)
  local pieces, copied = {}, 0
  local function insertAt(position, code)
    pieces[#pieces + 1] = script.source:sub(copied + 1, position) .. code
    copied = position
  end
  local function endOf(token)
    if script.words[token + 1] == ";" then token = token + 1 end
    return script.starts[token] + #script.words[token] - 1
  end
  local finish = (" do %s.finish(function() end, ...) end "):format(recorder)
  for index, statement in ipairs(script.statements) do
    for _, variable in ipairs(statement.locals or {}) do
      local code = " do %s.keep(%d, function() %s = nil end) end "
      insertAt(endOf(statement.last), code:format(recorder, variable.slot, variable.name))
    end
    if statement.kind == "return" then
      insertAt(script.starts[statement.first] - 1, finish)
      local value = #statement.values == 1 and statement.values[1]
      if value and script.words[value.first] == "{" and value.fields then
        insertAt(script.starts[value.first] - 1, recorder .. ".returns")
      end
    elseif index == #script.statements then
      insertAt(endOf(statement.last), finish)
    end
  end
  return table.concat(pieces) .. script.source:sub(copied + 1)
end

---@type (fun(body: Body): string)[]
local bodyKeys = {
  function(body) return body.label .. spans.text(body.script, body) end,
  function(body) return body.label end,
  function(body) return spans.text(body.script, body) end,
}

---@param old Script|Body
---@param new Script|Body
local function linkBodies(old, new)
  for before, after in pairs(select(2, spans.pair(old.children, new.children, bodyKeys))) do
    before.successor = after
    linkBodies(before, after)
  end
end

---@param source string
---@return Script? # nil for bytecode, and for what is so large that it must be data
function files.parse(source)
  if #source > LARGEST_SOURCE or source:find("^\27") then return nil end
  local parsed, script = pcall(parser.parse, source)
  return parsed and script or nil
end

---@param file File
---@param script Script
function files.addVersion(file, script)
  local versions = file.versions
  if #versions > 0 then linkBodies(versions[#versions], script) end
  versions[#versions + 1] = script
  -- The first stays, for a coroutine that has been running its code since the start.
  if #versions > MOST_VERSIONS then
    local forgotten = table.remove(versions, 2)
    if forgotten.recorderKey then recorders[forgotten.recorderKey] = nil end
    for _, body in ipairs(versions[1].bodies) do body.successor = body.successor and body.successor.successor end
  end
  file.source = script.source
end

local lastRead = {}

---Notes a file that the game is about to compile.
---@param path string
---@param name string
---@param source string
---@param isBoot boolean
---@return string source # to compile in its place
function files.prepare(path, name, source, isBoot)
  local file = files.byPath[path] or { path = path, name = name, versions = {} }
  files.byPath[path], files.byChunkName["@" .. name] = file, file
  file.isBoot = file.isBoot or isBoot
  local last = lastRead[path]
  if last and last.script == file.versions[#file.versions] and last.script.source == source then return last.code end
  file.source, file.environment = source, nil
  local script = loadstring(source) and files.parse(source)
  local code = script and instrument(script, addRecorder(file, script))
  if not (script and loadstring(code)) then return source end
  files.addVersion(file, script)
  lastRead[path] = { script = script, code = code }
  return code
end

---@param file File
---@return Script? # the version that is running, if it can be patched
function files.current(file)
  local script = file.versions[#file.versions]
  return script and script.source == file.source and script or nil
end

---@param file File?
---@param name string
---@return function? cell # of the file's last top-level local of that name
function files.findCell(file, name)
  local script = file and files.current(file)
  for slot = script and #script.locals or 0, 1, -1 do
    local variable = script.locals[slot]
    if variable.name == name and variable.cell then return variable.cell end
  end
end

return files

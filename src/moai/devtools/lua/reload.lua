-- Applies a saved script to the running game.
local closures = require("closures")
local coroutines = require("coroutines")
local files = require("files")
local native = require("native")
local statements = require("statements")

local reload = {}

---@class Outcome
---@field notes string[] # what could not be applied
---@field needsRestart boolean?

---@param path string
---@return boolean # whether the game has loaded the file as a script
function reload.isScript(path) return files.byPath[path] ~= nil end

---@param path string
---@param source string
---@return string? syntaxError
function reload.check(path, source) return (select(2, loadstring(source, "@" .. files.byPath[path].name))) end

---@param path string
---@param source string # known to compile
---@return Outcome
function reload.apply(path, source)
  local file = files.byPath[path]
  local notes, name = {}, file.name:gsub("^%./", "")
  local function note(line, text) notes[#notes + 1] = ("%s:%d: %s"):format(name, line, text) end
  if source == file.source then return { notes = notes } end

  local old, new = files.current(file), files.parse(source)
  if not (old and new) then
    if loadstring(file.source) then note(1, "this file is compiled or too large to patch; type restart to apply it") end
    return { notes = notes, needsRestart = file.isBoot }
  end
  local merge = statements.plan(file, old, new)
  files.addVersion(file, new)
  local threads, functions, holders = native.survey()
  closures.patch(file, functions, holders, note)
  if coroutines.patch(file, threads, note) and file.isBoot then return { notes = notes, needsRestart = true } end
  if jit then jit.flush() end
  -- A file that has not run to its end has no top level to keep up to date.
  local line = file.environment and merge:run()
  coroutines.noteEdits(old, merge.changedPaths)
  if line and file.isBoot then return { notes = notes, needsRestart = true } end
  if line then note(line, "this set-up code has run already, and is not run again; type restart to apply it") end
  return { notes = notes }
end

-- What `require` leaves in package.loaded while a module loads, and after it has failed.
local failureMark
package.preload["(probe)"] = function(name) failureMark = package.loaded[name] end
game.require("(probe)")
package.preload["(probe)"], package.loaded["(probe)"] = nil, nil

---Lets the game require again the modules whose loading failed.
function reload.forgetFailedModules()
  for name, value in pairs(package.loaded) do
    if rawequal(value, failureMark) then package.loaded[name] = nil end
  end
end

return reload

-- Applies a saved script to the running game, if that is sure to be right. Every edit is checked before any is made.
local closures = require("closures")
local files = require("files")
local frames = require("frames")
local native = require("native")
local tuning = require("tuning")
local units = require("units")
local variables = require("variables")

local reload = {}

---@class Plan
---@field successors table<Unit, Unit> # of the units of the version that is running
---@field inUse table<Script, true> # the versions of which some code will stay alive
---@field unitOf fun(closure: function): Unit? # if the closure is of this file
---@field add fun(change: function)
---@field refuse fun(line: integer?, reason: string)

---@param path string
---@return boolean # whether the game has loaded the file as a script
function reload.isScript(path) return files.byPath[path] ~= nil end

---@param path string
---@param source string
---@return string? syntaxError
function reload.check(path, source) return (select(2, loadstring(source, "@" .. files.byPath[path].name))) end

---@param unit Unit # has run while a file was loading
---@param plan Plan
---@return integer? # the first line at which it has been edited
local function findEditOfLoaded(unit, plan)
  local after = plan.successors[unit]
  if not after then return unit.script.lines[unit.first] end
  local line = units.findEdit(unit, after)
  local tuned = not line and unit.kind == "function" and units.findTunings(unit, after)[1]
  line = line or tuned and tuned.line
  for _, child in ipairs(units.shapeOf(unit).children) do
    line = line or child.kind == "loop" and findEditOfLoaded(child, plan)
  end
  return line or nil
end

---@param path string
---@param source string # known to compile
---@return string? # why the game must restart; nil if it has been patched
function reload.apply(path, source)
  local file, changes, refusal = files.byPath[path], {}, nil
  if file.isMixed then return file.shortName .. " needs a restart: the game has run two versions of it" end
  if source == file.source then return nil end
  if not loadstring(file.source) then return file.shortName .. " needs a restart: the game could not load it" end
  local old, new = file.script, files.parse(file, source)
  if not (old and new) then return file.shortName .. " needs a restart: it is compiled, or too large to patch" end

  local plan = { successors = units.pair(old.units[1], new.units[1], {}), inUse = {} }
  function plan.add(change) changes[#changes + 1] = change end
  function plan.refuse(line, reason)
    refusal = refusal or ("%s needs a restart: %s"):format(files.placeOf(file, line or 1), reason)
  end
  function plan.unitOf(closure)
    local owner = files.byChunkName[debug.getinfo(closure, "S").source]
    local unit = owner and (owner == file or owner.name == file.name) and closures.identify(closure)
    return unit and unit.script.file == file and unit or nil
  end

  for _, unit in ipairs(old.units) do
    local line = unit.hasLoaded and findEditOfLoaded(unit, plan)
    if line then plan.refuse(line, "this code ran while the game was loading") end
  end
  if not refusal and file.runs > 0 then tuning.plan(file, new, plan) end
  if refusal then return refusal end
  local threads, functions, holders = native.survey()
  frames.plan(threads, plan)
  closures.plan(functions, holders, plan)
  if refusal then return refusal end

  files.adopt(new, plan.successors, plan.inUse)
  for _, change in ipairs(changes) do change() end
  variables.refresh()
  return nil
end

return reload

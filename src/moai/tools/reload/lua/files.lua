-- The script files that the game has loaded, and those of their versions whose code may still run.
local instrument = require("instrument")
local parser = require("parser")
local units = require("units")

---@class File
---@field path string
---@field name string # as the game first gave it
---@field shortName string
---@field isBoot boolean # run by the host
---@field source string
---@field script Script? # the newest version; nil if the file cannot be patched
---@field inUse table<Script, true>? # the versions of which some code is alive
---@field runs integer # how often its top level has begun
---@field result [any]? # weakly, what it returned; set once it has run to its end
---@field cells function[] # for each top-level local of its last run, a closure with that as its only upvalue
---@field assigned table<string, true> # as in Script, for all versions
---@field isMixed boolean? # the game has loaded another text of it by itself

---@class Script
---@field file File
---@field version integer
---@field code string # with probes

local files = {
  ---@type table<string, File>
  byPath = {},
  ---@type table<string, File> # by the `source` of their functions
  byChunkName = {},
  ---@type table<string, Unit> # by marker
  units = setmetatable({}, { __mode = "v" }),
  ---@type table<string, true> # the markers of the units whose code is not that of the newest version
  outdated = {},
  ---@type table<string, true> # those, and the markers of the functions that have yet to run while a file loads
  watched = {},
}

local LARGEST_SOURCE = 512 * 1024

local versionCount = 0

---@param file File
---@param source string
---@return Script? # nil for bytecode, for what is so large that it must be data, and for what has no room for probes
function files.parse(file, source)
  if #source > LARGEST_SOURCE or source:find("^\27") or not loadstring(source) then return nil end
  local parsed, script = pcall(parser.parse, source)
  if not parsed then return nil end
  versionCount = versionCount + 1
  script.file, script.version = file, versionCount
  script.code = instrument.file(script)
  return loadstring(script.code) and script or nil
end

---Makes a version the newest of its file.
---@param script Script
---@param successors table<Unit, Unit> # of the units of the last
---@param inUse table<Script, true> # the earlier versions of which some code is alive
function files.adopt(script, successors, inUse)
  local file = script.file
  for old, new in pairs(successors) do new.hasLoaded = old.hasLoaded end
  for version in pairs(file.inUse or {}) do
    for _, unit in ipairs(version.units) do
      local marker = units.markerOf(unit)
      unit.latest = successors[unit.latest]
      local isOutdated = not (inUse[version] and unit.latest and units.areSame(unit, unit.latest)) or nil
      files.outdated[marker], files.watched[marker] = isOutdated, true
    end
  end
  for _, unit in ipairs(script.units) do
    local marker = units.markerOf(unit)
    unit.latest, files.units[marker], files.watched[marker] = unit, unit, true
  end
  for name in pairs(script.assigned) do file.assigned[name] = true end
  inUse[script] = true
  file.script, file.source, file.inUse = script, script.source, inUse
end

---Notes a file that the game is about to compile.
---@param path string
---@param name string
---@param source string
---@param isBoot boolean
---@return string source # to compile in its place
function files.prepare(path, name, source, isBoot)
  local file = files.byPath[path]
  if not file or file.source ~= source then
    file = {
      path = path, name = name, shortName = name:gsub("^%./", ""), source = source, runs = 0, cells = {}, assigned = {},
      isMixed = file and (file.isMixed or file.runs > 0),
    }
    local script = files.parse(file, source)
    if script then files.adopt(script, {}, {}) end
  end
  files.byPath[path], files.byChunkName["@" .. name] = file, file
  file.isBoot = file.isBoot or isBoot
  return file.script and file.script.code or source
end

---@param file File?
---@param name string
---@return function? cell # of the file's last top-level local of that name
function files.findCell(file, name)
  for slot = file and file.script and #file.cells or 0, 1, -1 do
    if file.script.locals[slot].name == name then return file.cells[slot] end
  end
end

---@param file File
---@param line integer
---@return string
function files.placeOf(file, line) return file.shortName .. ":" .. line end

return files

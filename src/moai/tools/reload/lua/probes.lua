-- What the probes of instrument.lua call. They tell which functions run while files load, and bring the newest code
-- to the loops that are running and to the closures that a reload could not reach.
local closures = require("closures")
local files = require("files")
local units = require("units")

local probes = closures.probes
probes.outdated, probes.armed = files.outdated, files.watched
-- The host looks at this after each frame, and calls `settle` if it is true.
probes.isUnsettled = true

local loadingDepth = 1 -- All that runs before the first frame counts as loading.
local restartReason

debug.getmetatable("").__unm = function(text)
  if text == "__tuff" then return probes end
  error("attempt to perform arithmetic on a string value", 2)
end

---@param change integer
function probes.nestLoading(change)
  loadingDepth = math.max(loadingDepth + change, 0)
  probes.armed, probes.isUnsettled = loadingDepth > 0 and files.watched or files.outdated, true
end

---@return boolean
function probes.isLoading() return loadingDepth > 0 end

---Ends a loading that an error or a yield has cut short.
---@return string? # why the game must restart, if outdated code has had to run
function probes.settle()
  probes.nestLoading(-loadingDepth)
  probes.isUnsettled = false
  return restartReason
end

---@param unit Unit?
---@param reason string?
local function giveUp(unit, reason)
  local place = unit and files.placeOf(unit.script.file, unit.script.lines[unit.first] or 1) or "an earlier edit"
  restartReason = restartReason or ("%s needs a restart: %s"):format(place, reason or "its old code has run")
  probes.isUnsettled = true
end

---@type table<function, Unit> # what `renew` made each closure from
local origins = setmetatable({}, { __mode = "k" })
---@type table<function, function> # what the outdated closures last called
local standIns = setmetatable({}, { __mode = "kv" })

---@param unit Unit?
---@param old function
---@param last function? # the answer of the last time
---@return function? # with the newest code of the unit
local function renew(unit, old, last)
  local latest, new, reason = unit and unit.latest, nil, nil
  if last and origins[last] == latest then return last end
  -- The probe passes on only what the old code took, and cannot fill Lua 5.1's `arg`.
  local fits = latest and latest.parameters == unit.parameters
    and ((unit.host or unit).usesDots or not (latest.host or latest).usesDots)
    and not (latest.start and latest.script.words[latest.start - 2] == "..." and not latest.usesDots)
  if fits then new, reason = closures.renew(latest, old) end
  if new then
    origins[new] = latest
  elseif not (latest and units.textOf(latest) == units.textOf(unit)) then
    giveUp(latest or unit, reason)
  end
  return new
end

---@param marker string
function probes.begin(marker)
  local unit = files.units[marker]
  probes.nestLoading(1)
  if files.outdated[marker] then return giveUp(unit) end
  if not unit then return end
  local file = unit.script.file
  file.runs, file.cells, unit.latest.hasLoaded = file.runs + 1, {}, true
end

---@param marker string
---@param slot integer
---@param cell function
function probes.keep(marker, slot, cell)
  local unit = files.units[marker]
  if unit then unit.script.file.cells[slot] = cell end
end

---@param marker string
---@param ... any
---@return any ...
function probes.finish(marker, ...)
  local unit = files.units[marker]
  if unit then unit.script.file.result = setmetatable({ (...) }, { __mode = "v" }) end
  probes.nestLoading(-1)
  return ...
end

---@param marker string
---@return boolean # whether the caller should call `probes.new` in its place
function probes.enter(marker)
  local unit = files.units[marker]
  if loadingDepth > 0 then
    files.watched[marker] = files.outdated[marker]
    if unit and unit.latest then unit.latest.hasLoaded = true end
  end
  if not files.outdated[marker] then return false end
  local old = debug.getinfo(2, "f").func
  probes.new = renew(unit, old, standIns[old])
  standIns[old] = probes.new
  return probes.new ~= nil
end

---@param marker string
---@param carrier function # of the loop's variables
---@param last function? # that the loop called for its last pass
---@return function? pass
function probes.takeOver(marker, carrier, last) return renew(files.units[marker], carrier, last) end

---@param ... any # a pass returns `probes` at its end, and false too after a `break`
---@return table|false|nil exit
function probes.exitOf(...)
  local first, second = ...
  if rawequal(first, probes) then return second end
  return { n = select("#", ...), ... }
end

---@param values table
---@return any ...
function probes.unpack(values) return unpack(values, 1, values.n) end

return probes

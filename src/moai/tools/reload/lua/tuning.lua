-- Gives the running game the new values of a file's constants, where no code can have read the old ones while files
-- were loading.
--
-- A constant is at the end of a chain: a variable, then tables. The code that has run is searched for the names of
-- each link. It may go through a table to another field, and give a table another name, which is then searched for
-- too. Anything else, such as passing the table on or indexing it with brackets, counts as a use.
local files = require("files")
local units = require("units")
local variables = require("variables")

local tuning = {}

-- Globals through which code reaches other globals, or modules, without naming them.
local reachGlobals = { _G = true, getfenv = true, setfenv = true, module = true, load = true, loadstring = true }
local reachModules = { _G = true, require = true, package = true, load = true, loadstring = true }

---@class Search
---@field constant Constant
---@field home Script
---@field links table<integer, any> # the live values along the chain, from 0
---@field names table<Local|string, integer> # the link that a local, or a global's name, stands for
---@field isGlobal boolean? # some link has a global name
---@field exported integer? # the link that the file returns
---@field hasGrown boolean?

---@param script Script
---@param token integer
---@return string? name # if the token begins `require "name"` or `require("name")`
---@return integer? last
local function readRequire(script, token)
  local words = script.words
  local argument = words[token + 1] == "(" and words[token + 3] == ")" and token + 2 or token + 1
  local name = words[token] == "require" and (words[argument] or ""):match("^['\"]([^\\]*).$")
  return name or nil, argument == token + 1 and argument or token + 3
end

---@param search Search
---@param script Script
---@param path Span # stands for the table that is the link
---@param link integer
---@return boolean
local function isHarmless(search, script, path, link)
  local words, binding = script.words, script.bindingAt[path.first]
  if words[path.first - 1] == "function" then return words[path.last + 2] ~= search.constant.keys[link + 1] end
  if script.callAt[path.first] == path.last then return true end
  if not binding or binding.value.last ~= path.last then return false end
  local target, name = binding.target, binding.declares
  if target and target.first == target.last then
    name = script.variableAt[target.first] or words[target.first]
  elseif target then
    return table.concat(words, "", target.first, target.last) == table.concat(words, "", path.first, path.last)
      .. ".__index"
  elseif not name then
    if binding.owner ~= search.home.units[1] or words[path.first - 1] ~= "return" then return false end
    search.hasGrown, search.exported = search.hasGrown or not search.exported, link
    return true
  end
  search.hasGrown, search.isGlobal = search.hasGrown or not search.names[name], search.isGlobal or not name.token
  search.names[name] = search.names[name] or link
  return search.names[name] == link
end

---@param search Search
---@param script Script
---@param token integer # of a variable
---@return boolean
local function isUse(search, script, token)
  local words, constant, variable = script.words, search.constant, script.variableAt[token]
  local name, last = variable or words[token], token
  local link = search.names[name]
  if not link then
    if variable then return false end
    local moduleName, callEnd = readRequire(script, token)
    if not moduleName then
      local isPath = name == "package" and (words[token + 2] or ""):find("^c?path$")
      return search.isGlobal and reachGlobals[name] or search.exported and reachModules[name] and not isPath or false
    end
    link, last = search.exported, callEnd
    if not (link and rawequal(package.loaded[moduleName], search.links[link])) then return false end
  end
  while link < #constant.keys and words[last + 1] == "." do
    local key = words[last + 2]
    if key ~= constant.keys[link + 1] then return key == "__index" and words[last + 3] ~= "=" end
    link, last = link + 1, last + 2
  end
  for _, site in ipairs(script == search.home and constant.sites or {}) do
    if site == token then return false end
  end
  if link == #constant.keys then return true end
  local isRoot = name == constant.root or constant.root == "globals" and name == constant.keys[1]
  if script.targetAt[token] and words[token + 1] == "=" then return isRoot end
  return not isHarmless(search, script, { first = token, last = last }, link)
end

---@param search Search
---@param unit Unit
---@return string? place
local function findUseIn(search, unit)
  local script, shape = unit.script, units.shapeOf(unit)
  for _, token in ipairs(shape.tokens) do
    local child = script.unitAt[token]
    local place = child and child.kind == "loop" and findUseIn(search, child)
      or script.variableAt[token] ~= nil and isUse(search, script, token)
      and files.placeOf(script.file, script.lines[token])
    if place then return place end
  end
end

---@param search Search
---@return string? reason
local function findUse(search)
  repeat
    search.hasGrown = false
    for _, file in pairs(files.byPath) do
      if not file.script and (search.isGlobal or search.exported) then return file.shortName .. " may have used" end
      for _, unit in ipairs(file.script and file.script.units or {}) do
        local place = unit.hasLoaded and findUseIn(search, unit)
        if place then return place .. " may have used" end
      end
    end
  until not search.hasGrown
  if not search.exported then return nil end
  for _, loaded in pairs(package.loaded) do
    if type(loaded) == "table" and rawequal(loaded, search.links[search.exported]) then return nil end
  end
  return "the file's caller has"
end

---@param file File
---@param constant Constant
---@return Search
local function beginSearch(file, constant)
  local root, keys = constant.root, constant.keys
  local search = { constant = constant, home = file.script, links = {}, names = {} }
  if root == "globals" then
    search.links[0], search.names[keys[1]], search.isGlobal = game, 1, true
  elseif root == "result" then
    search.links[0], search.exported = file.result[1], 0
  else
    search.links[0], search.names[root] = variables.get(file.cells[root.slot], 1), 0
  end
  for link, key in ipairs(keys) do
    if type(search.links[link - 1]) == "table" then search.links[link] = rawget(search.links[link - 1], key) end
  end
  return search
end

---@param constant Constant
---@return string? # names the row of a list that it is in
local function rowOf(constant)
  for link = #constant.keys - 1, 1, -1 do
    if type(constant.keys[link]) == "number" then return table.concat(constant.keys, " ", 1, link) end
  end
end

---@param file File
---@param new Script # whose top level has the same outline
---@param plan Plan
function tuning.plan(file, new, plan)
  local rows = {}
  for _, tuned in ipairs(units.findTunings(file.script.units[1], new.units[1])) do
    if file.runs ~= 1 or not file.result then return plan.refuse(tuned.line, "the file has not run exactly once") end
    local root, keys, row = tuned.old.root, tuned.old.keys, rowOf(tuned.old)
    -- Rows that have changed places look like edits to each, and would turn what refers to one into the other.
    if row and (rows[root] or row) ~= row then return plan.refuse(tuned.line, "several rows of a list have changed") end
    rows[root] = rows[root] or row
    local search = beginSearch(file, tuned.old)
    local use, holder = findUse(search), search.links[#keys - 1]
    if use then return plan.refuse(tuned.line, use .. " this value while loading") end
    if not rawequal(search.links[#keys], tuned.old.value) or keys[1] and type(holder) ~= "table" then
      return plan.refuse(tuned.line, "the game has changed this value")
    end
    plan.add(function()
      if not keys[1] then return variables.set(file.cells[root.slot], 1, tuned.new.value) end
      rawset(holder, keys[#keys], tuned.new.value)
    end)
  end
end

return tuning

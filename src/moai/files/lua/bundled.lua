-- Makes the system's builds of LuaSocket, LuaFileSystem and LuaSQL behave like those built into Moai: they are
-- found whatever a game does to package.path, and they set globals. Each is loaded at first use.
local error, ipairs, pairs, pcall, rawget, rawset = error, ipairs, pairs, pcall, rawget, rawset
local package, require, setmetatable, type, globals = package, require, setmetatable, type, _G
local searchers = { package.loaders[2], package.loaders[3] }
local getmetatable, copy, remove, tmpname = debug.getmetatable, MOAIFileSystem.copy, os.remove, os.tmpname
local locate, replaceInLfs = ... -- What lfs.lua takes, and what it returns.

---@param patterns string
---@return string absolute # those that do not depend on the working directory, each with a semicolon
local function absoluteOnly(patterns)
  return ((patterns .. ";"):gsub("[^;]*;", function(pattern)
    return (pattern:find("^[/\\]") or pattern:find("^%a:")) and pattern or ""
  end))
end

local systemPath, systemCpath = absoluteOnly(package.path), absoluteOnly(package.cpath)

---@param name string
---@param debianPackage string
---@return any
local function search(name, debianPackage)
  for _, searcher in ipairs(searchers) do
    local loader = searcher(name)
    if type(loader) == "function" then
      local module = loader(name)
      return module or package.loaded[name]
    end
  end
  error(("module '%s' is not installed; on Debian and Ubuntu it is in %s, and a browser cannot load it")
    :format(name, debianPackage), 0)
end

---@param name string
---@param debianPackage string
---@return table
local function loadInstalled(name, debianPackage)
  local path, cpath = package.path, package.cpath
  package.path, package.cpath = systemPath .. path, systemCpath .. cpath
  local ok, result = pcall(search, name, debianPackage)
  package.path, package.cpath = path, cpath
  if not ok then error(result, 0) end
  return result
end

for name in ("ltn12 mime socket socket.ftp socket.http socket.smtp socket.tp socket.url"):gmatch("%S+") do
  package.preload[name] = function()
    local parent, field = name:match("^(.*)%.(.*)$")
    local holder = parent and require(parent) or globals
    local module = loadInstalled(name, "lua-socket")
    rawset(holder, field or name, module) -- Raw, since some games forbid new globals.
    return module
  end
end

local lfs = {}

---@return table
local function loadLfs()
  local global = rawget(globals, "lfs")
  rawset(globals, "lfs", lfs)
  setmetatable(lfs, nil)
  local ok, installed = pcall(loadInstalled, "lfs", "lua-filesystem")
  rawset(globals, "lfs", global)
  if not ok then
    setmetatable(lfs, { __index = function() error(installed, 2) end })
    error(installed, 0)
  end
  local originals = {}
  for key, value in pairs(installed) do originals[key] = value end
  local replacements = replaceInLfs(originals)
  for key, value in pairs(originals) do
    if lfs[key] == nil or lfs[key] == value then lfs[key] = replacements[key] or value end
  end
  return lfs
end

package.preload.lfs = loadLfs
globals.lfs = setmetatable(lfs, { __index = function(_, key) return require("lfs")[key] end })

local luasql = {}

--- SQLite opens files by itself, so it is given the path on the disk that the engine would write to.
---@param connect function
---@return function
local function connectThroughEngine(connect)
  return function(environment, name, timeout, ...)
    if type(name) ~= "string" or name == "" or name:find(":memory:") or name:find("^file:.*mode=memory") then
      return connect(environment, name, timeout, ...)
    end
    local inUri, options = name:gsub("^file://[^/]*", "file:"):match("^file:([^?#]+)(.*)")
    if inUri then name = inUri:gsub("%%(%x%x)", function(code) return string.char(tonumber(code, 16)) end) end
    -- What an earlier run has left in these is part of the database.
    for _, ending in ipairs { "-wal", "-journal" } do
      if locate(name .. ending, false) then locate(name .. ending, true) end
    end
    local kind, onDisk = locate(name, true)
    if onDisk and inUri then
      onDisk = "file:" .. onDisk:gsub("[%%?#]", function(sign) return ("%%%02X"):format(sign:byte()) end) .. options
    end
    if onDisk then return connect(environment, onDisk, timeout, ...) end
    if kind ~= "file" then return nil, "LuaSQL: unable to open database file" end
    -- One in an archive is read from a copy, which lasts while it is open.
    local unpacked = tmpname()
    local connection, problem = nil, "LuaSQL: unable to unpack database file"
    if copy(name, unpacked) then connection, problem = connect(environment, unpacked, timeout, true) end
    remove(unpacked)
    if connection then return connection end
    return nil, problem
  end
end

package.preload["luasql.sqlite3"] = function()
  luasql.sqlite3 = loadInstalled("luasql.sqlite3", "lua-sql-sqlite3").sqlite3
  local environment = luasql.sqlite3()
  local methods = getmetatable(environment).__index
  environment:close()
  methods.connect = connectThroughEngine(methods.connect)
  return luasql
end

---@return userdata environment
function luasql.sqlite3()
  return require("luasql.sqlite3").sqlite3()
end

globals.luasql = luasql
package.loaded.luasql = luasql

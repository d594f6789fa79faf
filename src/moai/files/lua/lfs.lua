-- Puts LuaFileSystem on the engine's file system, so that it sees archives, forgives what the engine forgives, and
-- changes nothing that the engine would not. The installed module is left the work that needs a real file.
local error, ipairs, pairs, setmetatable, type = error, ipairs, pairs, setmetatable, type
local files, remove = MOAIFileSystem, os.remove

---@type fun(path: string, isForChange: boolean): "file"|"directory"|false, string|false, integer
local locate = ... -- Gives the kind, the path on the disk unless it is in an archive, and an archived file's size.

-- C's errno values and messages.
local MISSING = { 2, "No such file or directory" }
local EXISTS = { 17, "File exists" }
local NOT_A_FOLDER = { 20, "Not a directory" }
local READ_ONLY = { 30, "Read-only file system" }
local PACK_DATE = 315532800 -- 1980-01-01, which every file of a pack has.

---@param failure [integer, string]
---@return nil, string, integer
local function fail(failure) return nil, failure[2], failure[1] end

---@param path any
---@param name string # of the function that got it
---@return string
local function checkPath(path, name)
  if type(path) == "string" or type(path) == "number" then return path .. "" end
  error(("bad argument #1 to '%s' (string expected, got %s)"):format(name, type(path)), 3)
end

---@param kind "file"|"directory"
---@param size integer
---@param request string|table|nil
---@return any
local function describeArchived(kind, size, request)
  local all = {
    mode = kind, size = size, permissions = kind == "file" and "r--r--r--" or "r-xr-xr-x",
    access = PACK_DATE, modification = PACK_DATE, change = PACK_DATE,
    dev = 0, ino = 0, nlink = 1, uid = 0, gid = 0, rdev = 0, blocks = 0, blksize = 0,
  }
  if type(request) == "string" then
    return all[request] or error(("invalid attribute name '%s'"):format(request), 2)
  end
  local result = type(request) == "table" and request or {}
  for name, value in pairs(all) do result[name] = value end
  return result
end

local Listing = {}
Listing.__index = Listing

---@return string? name
function Listing:next()
  if not self.names then error("calling 'next' on bad self (closed directory)", 2) end
  self.index = self.index + 1
  return self.names[self.index] or self:close()
end

---@return nil
function Listing:close()
  self.names = nil
  return nil
end

---@param installed table # the system's module
---@return table<string, function> replacements
return function(installed)
  local lfs = {}

  for _, name in ipairs { "attributes", "symlinkattributes" } do
    lfs[name] = function(path, request)
      local kind, onDisk, size = locate(checkPath(path, name), false)
      if kind and not onDisk then return describeArchived(kind, size, request) end
      -- The engine passes over a broken link.
      if onDisk and (kind or name == "symlinkattributes" and installed[name](onDisk, "mode") == "link") then
        return installed[name](onDisk, request)
      end
      files.checkFileExists(path) -- So that a save which a second copy of the game then makes there is kept.
      return nil, ("cannot obtain information from file '%s': %s"):format(path, MISSING[2]), MISSING[1]
    end
  end

  function lfs.dir(path)
    path = checkPath(path, "dir")
    local kind = locate(path, false)
    if kind ~= "directory" then error(("cannot open %s: %s"):format(path, (kind and NOT_A_FOLDER or MISSING)[2]), 2) end
    local names = { ".", ".." }
    for _, list in ipairs { files.listDirectories(path), files.listFiles(path) } do
      for _, name in ipairs(list) do names[#names + 1] = name end
    end
    return Listing.next, setmetatable({ names = names, index = 0 }, Listing)
  end

  function lfs.currentdir() return (files.getWorkingDirectory():gsub("(.)/$", "%1")) end

  function lfs.chdir(path)
    if files.setWorkingDirectory(checkPath(path, "chdir")) then return true end
    return nil, ("Unable to change working directory to '%s'"):format(path)
  end

  function lfs.mkdir(path)
    if locate(checkPath(path, "mkdir"), false) then return fail(EXISTS) end
    local kind, onDisk = locate(path, true)
    if kind then return fail(EXISTS) end
    if not files.checkPathExists(path .. "/..") then return fail(MISSING) end
    if not onDisk then return fail(READ_ONLY) end
    return installed.mkdir(onDisk)
  end

  function lfs.rmdir(path)
    local kind = locate(checkPath(path, "rmdir"), false)
    if kind ~= "directory" then return fail(kind and NOT_A_FOLDER or MISSING) end
    local removed, problem, code = remove(path)
    if removed then return true end
    return nil, problem:sub(#(path .. ": ") + 1), code
  end

  for _, name in ipairs { "touch", "lock_dir" } do
    lfs[name] = function(path, ...)
      if not locate(checkPath(path, name), false) then return fail(MISSING) end
      local _, onDisk = locate(path, true)
      if not onDisk then return fail(READ_ONLY) end
      return installed[name](onDisk, ...)
    end
  end

  function lfs.link(target, path, isSymbolic)
    local _, from = locate(checkPath(target, "link"), not isSymbolic)
    local _, to = locate(checkPath(path, "link"), true)
    if not to or not (from or isSymbolic) then return fail(READ_ONLY) end
    return installed.link(isSymbolic and target or from, to, isSymbolic)
  end

  return lfs
end

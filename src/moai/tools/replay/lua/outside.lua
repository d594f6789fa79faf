-- Puts other programs on tape, so that a replay runs none, and LuaSocket's clock too.
-- luacheck: globals io os package MOAISim
local getmetatable, ipairs, setmetatable = getmetatable, ipairs, setmetatable

---@type fun(original: function, name: string, isKeptFromReplays: boolean): function
local taped = ...

local NOT_RUN = "a replay runs no program"
local FAILED = 256 -- What os.execute gives for an exit status of 1.

local execute = taped(os.execute, "os.execute", true)

---@param status any
---@return any ...
local function orFailed(status, ...)
  if status == nil and not ... then return FAILED end
  return status, ...
end

---@param command string?
---@return any ...
function os.execute(command) return orFailed(execute(command)) end

MOAISim.openURL = taped(MOAISim.openURL, "MOAISim.openURL", true)

---@class Pipe
---@field file file*? # nil if it was opened in a replay
local Pipe = {}
Pipe.__index = Pipe

for _, name in ipairs { "read", "write", "flush", "close", "setvbuf" } do
  local call = taped(function(file, ...)
    if not file then return nil, NOT_RUN end
    return file[name](file, ...)
  end, "io.popen:" .. name, true)
  Pipe[name] = function(self, ...) return call(self.file, ...) end
end

---@return fun(): string?
function Pipe:lines()
  return function() return (self:read()) end
end

local close, popen, typeOfFile = io.close, io.popen, io.type
local opened

local open = taped(function(command, mode)
  local file, problem = popen(command, mode)
  opened = file
  return file ~= nil, problem
end, "io.popen", true)

---@param command string
---@param mode string?
---@return Pipe?
---@return string? problem
function io.popen(command, mode)
  local succeeded, problem = open(command, mode)
  local pipe = setmetatable({ file = opened }, Pipe)
  opened = nil
  if succeeded then return pipe end
  return nil, problem or NOT_RUN
end

---@param ... file*|Pipe
---@return any ...
function io.close(...)
  if getmetatable((...)) == Pipe then return (...):close() end
  return close(...)
end

---@param value any
---@return string?
function io.type(value) return getmetatable(value) == Pipe and "file" or typeOfFile(value) end

local loadSocket = package.preload.socket

function package.preload.socket(...)
  local socket = loadSocket(...)
  socket.gettime = taped(socket.gettime, "socket.gettime", false)
  return socket
end

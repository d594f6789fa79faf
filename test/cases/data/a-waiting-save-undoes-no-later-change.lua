-- origin: decided
-- frames: 3
local write = require "support.write"
local function read(path)
  local file = io.open(path)
  return file and file:read("*a")
end
local function bufferOf(text)
  local buffer = MOAIDataBuffer.new()
  buffer:setString(text)
  return buffer
end

local changes = {
  function(path) bufferOf("saved"):save(path) end,
  function(path) write(path, "written") end,
  function(path)
    local file = assert(io.open(path, "a"))
    file:write(" and more")
    file:close()
  end,
  function(path) print(MOAIFileSystem.copy(path, "copy"), read("copy")) end,
  function(path) MOAIFileSystem.deleteFile(path) end,
  function(path) MOAIFileSystem.deleteDirectory(path:match("^[^/]*"), true) end,
}
for number, change in ipairs(changes) do
  local path = number .. "/slot"
  MOAIFileSystem.affirmPath(tostring(number))
  bufferOf("waiting"):saveAsync(path, MOAITaskThread.new(), function() print(read(path)) end)
  change(path)
end

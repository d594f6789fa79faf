---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIMemStream : MOAIStream
local instance = {}

---All the bytes; nothing if there are none.
---@return string?
function instance:getString() end

---Empties and opens the stream. The sizes are hints, but a chunk size of 0 fails.
---@param reserve? integer # Default: 0
---@param chunkSize? integer # Default: 2048
---@return boolean
function instance:open(reserve, chunkSize) end

---@class MOAIMemStream.Class : USLuaObject.Class
---@field SEEK_CUR integer
---@field SEEK_END integer
---@field SEEK_SET integer
MOAIMemStream = {}

---Makes an instance.
---@return MOAIMemStream
function MOAIMemStream.new() end

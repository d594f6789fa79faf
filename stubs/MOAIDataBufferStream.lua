---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIDataBufferStream : MOAIStream
local instance = {}

---Opens the stream on a buffer's bytes.
---@param buffer MOAIDataBuffer
---@return boolean
function instance:open(buffer) end

---@class MOAIDataBufferStream.Class : USLuaObject.Class
---@field SEEK_CUR integer
---@field SEEK_END integer
---@field SEEK_SET integer
MOAIDataBufferStream = {}

---Makes an instance.
---@return MOAIDataBufferStream
function MOAIDataBufferStream.new() end

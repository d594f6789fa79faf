---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIStreamWriter : MOAIStream
local instance = {}

---Starts writing base64 to an open stream.
---@param target MOAIStream
---@return boolean
function instance:openBase64(target) end

---Starts writing compressed data to an open stream.
---@param target MOAIStream
---@param level? number # Default: 9
---@param windowBits? number # Default: -15
---@return boolean
function instance:openDeflate(target, level, windowBits) end

---@class MOAIStreamWriter.Class : USLuaObject.Class
---@field DEFAULT_LEVEL integer
---@field DEFAULT_WBITS integer
---@field SEEK_CUR integer
---@field SEEK_END integer
---@field SEEK_SET integer
MOAIStreamWriter = {}

---Makes an instance.
---@return MOAIStreamWriter
function MOAIStreamWriter.new() end

---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIStreamReader : MOAIStream
local instance = {}

---Starts reading base64 from an open stream.
---@param source MOAIStream
---@return boolean
function instance:openBase64(source) end

---Starts reading compressed data from an open stream.
---@param source MOAIStream
---@param windowBits? number # Default: -15
---@return boolean
function instance:openDeflate(source, windowBits) end

---@class MOAIStreamReader.Class : USLuaObject.Class
---@field DEFAULT_WBITS integer
---@field SEEK_CUR integer
---@field SEEK_END integer
---@field SEEK_SET integer
MOAIStreamReader = {}

---Makes an instance.
---@return MOAIStreamReader
function MOAIStreamReader.new() end

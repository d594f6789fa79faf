---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIFileStream : MOAIStream
local instance = {}

---Opens a file, and gives whether it could.
---@param fileName string
---@param mode? number # Default: 1
---@return boolean
function instance:open(fileName, mode) end

---@class MOAIFileStream.Class : USLuaObject.Class
---@field APPEND integer
---@field READ integer
---@field READ_WRITE integer
---@field READ_WRITE_AFFIRM integer
---@field READ_WRITE_NEW integer
---@field SEEK_CUR integer
---@field SEEK_END integer
---@field SEEK_SET integer
---@field WRITE integer
MOAIFileStream = {}

---Makes an instance.
---@return MOAIFileStream
function MOAIFileStream.new() end

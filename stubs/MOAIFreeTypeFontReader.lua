---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIFreeTypeFontReader : MOAIFontReader
local instance = {}

---@class MOAIFreeTypeFontReader.Class : USLuaObject.Class
MOAIFreeTypeFontReader = {}

---Makes an instance.
---@return MOAIFreeTypeFontReader
function MOAIFreeTypeFontReader.new() end

---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIFontReader : USLuaObject
local instance = {}

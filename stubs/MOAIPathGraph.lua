---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIPathGraph : USLuaObject
local instance = {}

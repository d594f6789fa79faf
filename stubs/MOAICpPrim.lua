---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAICpPrim : USLuaObject
local instance = {}

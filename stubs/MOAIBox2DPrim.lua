---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIBox2DPrim : USLuaObject
local instance = {}

---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIDebugDrawable : USLuaObject
local instance = {}

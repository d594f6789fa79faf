---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIRenderable : USLuaObject
local instance = {}

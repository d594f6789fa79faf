---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIGfxState : USLuaObject
local instance = {}

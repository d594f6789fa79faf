---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIEventSource : USLuaObject
local instance = {}

---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIInstanceEventSource : MOAIEventSource
local instance = {}

---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAINode : MOAIInstanceEventSource
local instance = {}

---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIEventListener : MOAIAction
local instance = {}

---@class MOAIEventListener.Class : MOAIAction.Class
MOAIEventListener = {}

---Refused: only the engine makes these.
function MOAIEventListener.new() end

---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAICleanup : MOAIAction
local instance = {}

---@class MOAICleanup.Class : USLuaObject.Class
MOAICleanup = {}

---Refused: only the engine makes these.
function MOAICleanup.new() end

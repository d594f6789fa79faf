---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAICameraShake : MOAIAction
local instance = {}

---@class MOAICameraShake.Class : MOAIAction.Class
MOAICameraShake = {}

---Refused: only the engine makes these.
function MOAICameraShake.new() end

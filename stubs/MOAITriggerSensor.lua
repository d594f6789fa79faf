---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAITriggerSensor : MOAIButtonSensor
local instance = {}

---How far the trigger is pulled, from 0 to 1.
---@return number
function instance:getValue() end

---@class MOAITriggerSensor.Class : MOAIButtonSensor.Class
MOAITriggerSensor = {}

---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAICompassSensor : MOAISensor
local instance = {}

---The last heading.
---@return number
function instance:getHeading() end

---@class MOAICompassSensor.Class : USLuaObject.Class
MOAICompassSensor = {}

---Refused: only the engine makes these.
function MOAICompassSensor.new() end

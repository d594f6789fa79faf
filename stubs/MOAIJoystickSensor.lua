---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIJoystickSensor : MOAISensor
local instance = {}

---The stick's x and y.
---@return number
---@return number
function instance:getVector() end

---@class MOAIJoystickSensor.Class : USLuaObject.Class
MOAIJoystickSensor = {}

---Refused: only the engine makes these.
function MOAIJoystickSensor.new() end

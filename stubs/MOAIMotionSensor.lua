---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIMotionSensor : MOAISensor
local instance = {}

---The acceleration along x, y and z.
---@return number
---@return number
---@return number
function instance:getLevel() end

---@class MOAIMotionSensor.Class : USLuaObject.Class
MOAIMotionSensor = {}

---Refused: only the engine makes these.
function MOAIMotionSensor.new() end

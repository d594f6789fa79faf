---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAILocationSensor : MOAISensor
local instance = {}

---Longitude, latitude, horizontal accuracy, altitude, vertical accuracy and speed.
---@return number
---@return number
---@return number
---@return number
---@return number
---@return number
function instance:getLocation() end

---@class MOAILocationSensor.Class : USLuaObject.Class
MOAILocationSensor = {}

---Refused: only the engine makes these.
function MOAILocationSensor.new() end

---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIPointerSensor : MOAISensor
local instance = {}

---The pointer's x and y in pixels from the window's top left.
---@return integer
---@return integer
function instance:getLoc() end

---@class MOAIPointerSensor.Class : USLuaObject.Class
MOAIPointerSensor = {}

---Refused: only the engine makes these.
function MOAIPointerSensor.new() end

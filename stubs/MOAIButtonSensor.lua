---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIButtonSensor : MOAISensor
local instance = {}

---Whether the button was pressed in this step.
---@return boolean
function instance:down() end

---Whether the button is held.
---@return boolean
function instance:isDown() end

---Whether the button is not held.
---@return boolean
function instance:isUp() end

---Whether the button was released in this step.
---@return boolean
function instance:up() end

---@class MOAIButtonSensor.Class : USLuaObject.Class
MOAIButtonSensor = {}

---Refused: only the engine makes these.
function MOAIButtonSensor.new() end

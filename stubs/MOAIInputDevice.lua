---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIInputDevice : USLuaObject
local instance = {}

---The host's longer name for it, such as a gamepad's model.
---@return string
function instance:getExtendedName() end

---@class MOAIInputDevice.Class : USLuaObject.Class
MOAIInputDevice = {}

---The host's longer name for a device, or an empty string.
---@param device MOAIInputDevice
---@return string
function MOAIInputDevice.getExtendedName(device) end

---Refused: only the engine makes these.
function MOAIInputDevice.new() end

---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIKeyboardSensor : MOAISensor
local instance = {}

---Whether a key code, or each character of a string, was pressed in this step.
---@param keys? number|string
---@return boolean ...
function instance:keyDown(keys) end

---Whether a key code, or each character of a string, is held.
---@param keys? number|string
---@return boolean ...
function instance:keyIsDown(keys) end

---Whether a key code, or each character of a string, is not held.
---@param keys? number|string
---@return boolean ...
function instance:keyIsUp(keys) end

---Whether a key code, or each character of a string, was released in this step.
---@param keys? number|string
---@return boolean ...
function instance:keyUp(keys) end

---Sets the function that gets each character typed, as UTF-8.
---@param callback? fun(character: string)
function instance:setCharCallback(callback) end

---Sets the function that each event calls; nil clears it.
---@param callback? function
function instance:setKeyCallback(callback) end

---@class MOAIKeyboardSensor.Class : USLuaObject.Class
---@field ALT integer
---@field CONTROL integer
---@field SHIFT integer
MOAIKeyboardSensor = {}

---Refused: only the engine makes these.
function MOAIKeyboardSensor.new() end

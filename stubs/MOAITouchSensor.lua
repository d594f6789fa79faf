---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAITouchSensor : MOAISensor
local instance = {}

---Whether a finger, by default the oldest, came down in this step.
---@param slot? number
---@return boolean?
function instance:down(slot) end

---The slots in use in this step, oldest first.
---@return integer ...
function instance:getActiveTouches() end

---A finger's x, y and tap count.
---@param slot? number # Default: 0
---@return number?
---@return number?
---@return integer?
function instance:getTouch(slot) end

---Whether any finger is held, or lifted in this step.
---@return boolean
function instance:hasTouches() end

---Whether a finger, by default the oldest, is held.
---@param slot? number
---@return boolean?
function instance:isDown(slot) end

---Sets whether the callback is told of TOUCH_CANCEL.
---@param accept boolean
function instance:setAcceptCancel(accept) end

---Sets how many pixels apart, on each axis, repeated taps may be.
---@param margin number
function instance:setTapMargin(margin) end

---Sets how many seconds apart repeated taps may be.
---@param time number
function instance:setTapTime(time) end

---Whether a finger, by default the oldest, lifted in this step.
---@param slot? number
---@return boolean?
function instance:up(slot) end

---@class MOAITouchSensor.Class : USLuaObject.Class
---@field TOUCH_CANCEL integer
---@field TOUCH_DOWN integer
---@field TOUCH_MOVE integer
---@field TOUCH_UP integer
MOAITouchSensor = {}

---Refused: only the engine makes these.
function MOAITouchSensor.new() end

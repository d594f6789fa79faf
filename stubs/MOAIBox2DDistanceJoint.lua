---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIBox2DDistanceJoint : MOAIBox2DJoint
local instance = {}

---Returns the spring's damping ratio.
---@return number
function instance:getDampingRatio() end

---Returns the spring's frequency in hertz.
---@return number
function instance:getFrequency() end

---Returns the length at rest.
---@return number
function instance:getLength() end

---Sets the spring's damping; at 1 it does not overshoot.
---@param dampingRatio? number # Default: 0
function instance:setDampingRatio(dampingRatio) end

---Sets the spring's frequency in hertz; 0 is rigid.
---@param frequency? number # Default: 0
function instance:setFrequency(frequency) end

---Sets the length at rest.
---@param length? number # Default: 0
function instance:setLength(length) end

---@class MOAIBox2DDistanceJoint.Class : USLuaObject.Class
MOAIBox2DDistanceJoint = {}

---Refused: only the engine makes these.
function MOAIBox2DDistanceJoint.new() end

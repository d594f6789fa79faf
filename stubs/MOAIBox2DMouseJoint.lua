---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIBox2DMouseJoint : MOAIBox2DJoint
local instance = {}

---Returns the spring's damping ratio.
---@return number
function instance:getDampingRatio() end

---Returns the spring's frequency in hertz.
---@return number
function instance:getFrequency() end

---Returns the most that it pulls with.
---@return number
function instance:getMaxForce() end

---Returns the point that it pulls towards.
---@return number
---@return number
function instance:getTarget() end

---Sets the spring's damping; at 1 it does not overshoot.
---@param dampingRatio? number # Default: 0
function instance:setDampingRatio(dampingRatio) end

---Sets the spring's frequency in hertz.
---@param frequency? number # Default: 0
function instance:setFrequency(frequency) end

---Sets the most that it pulls with.
---@param maxForce? number # Default: 0
function instance:setMaxForce(maxForce) end

---Moves the target, and wakes the body.
---@param x? number # Default: 0
---@param y? number # Default: 0
function instance:setTarget(x, y) end

---@class MOAIBox2DMouseJoint.Class : USLuaObject.Class
MOAIBox2DMouseJoint = {}

---Refused: only the engine makes these.
function MOAIBox2DMouseJoint.new() end

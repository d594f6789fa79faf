---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIBox2DMotorJoint : MOAIBox2DJoint
local instance = {}

---Returns the angle that it aims for.
---@return number
function instance:getAngularOffset() end

---Returns the share of the error that a step corrects.
---@return number
function instance:getCorrectionFactor() end

---Returns the point on body A that it aims for.
---@return number
---@return number
function instance:getLinearOffset() end

---Returns the limit of its force.
---@return number
function instance:getMaxForce() end

---Returns the limit of its torque.
---@return number
function instance:getMaxTorque() end

---Sets the angle against body A to aim for, in degrees.
---@param angularOffset? number # Default: 0
function instance:setAngularOffset(angularOffset) end

---Sets the share of the error that a step corrects, from 0 to 1.
---@param correctionFactor? number # Default: 0
function instance:setCorrectionFactor(correctionFactor) end

---Sets the point on body A to aim for.
---@param x? number # Default: 0
---@param y? number # Default: 0
function instance:setLinearOffset(x, y) end

---Limits its force.
---@param maxForce? number # Default: 0
function instance:setMaxForce(maxForce) end

---Limits its torque.
---@param maxTorque? number # Default: 0
function instance:setMaxTorque(maxTorque) end

---@class MOAIBox2DMotorJoint.Class : USLuaObject.Class
MOAIBox2DMotorJoint = {}

---Refused: only the engine makes these.
function MOAIBox2DMotorJoint.new() end

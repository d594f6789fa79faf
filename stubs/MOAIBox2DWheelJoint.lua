---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIBox2DWheelJoint : MOAIBox2DJoint
local instance = {}

---Returns the wheel's spin against body A, in degrees a second.
---@return number
function instance:getJointSpeed() end

---Returns how far the wheel has moved along the axis.
---@return number
function instance:getJointTranslation() end

---Returns the limit of the motor's torque.
---@return number
function instance:getMaxMotorTorque() end

---Returns the speed that the motor aims for.
---@return number
function instance:getMotorSpeed() end

---Returns the motor's effort in the last step.
---@return number
function instance:getMotorTorque() end

---Returns the suspension's damping ratio.
---@return number
function instance:getSpringDampingRatio() end

---Returns the suspension's frequency.
---@return number
function instance:getSpringFrequencyHz() end

---Returns whether the motor is on.
---@return boolean
function instance:isMotorEnabled() end

---Limits the motor's effort.
---@param maxMotorTorque? number # Default: 0
function instance:setMaxMotorTorque(maxMotorTorque) end

---Sets the motor up. It is on unless its speed is 0 and forceEnable is false.
---@param speed? number # Default: 0
---@param maxMotorTorque? number # Default: 0
---@param forceEnable? boolean # Default: false
function instance:setMotor(speed, maxMotorTorque, forceEnable) end

---Turns the motor on or off.
---@param enabled? boolean # Default: true
function instance:setMotorEnabled(enabled) end

---Sets the motor's speed, in degrees or units a second.
---@param motorSpeed? number # Default: 0
function instance:setMotorSpeed(motorSpeed) end

---Sets the suspension's damping; at 1 it does not overshoot.
---@param dampingRatio? number # Default: 0
function instance:setSpringDampingRatio(dampingRatio) end

---Sets the suspension's frequency; at 0 the wheel slides freely.
---@param springFrequencyHz? number # Default: 0
function instance:setSpringFrequencyHz(springFrequencyHz) end

---@class MOAIBox2DWheelJoint.Class : USLuaObject.Class
MOAIBox2DWheelJoint = {}

---Refused: only the engine makes these.
function MOAIBox2DWheelJoint.new() end

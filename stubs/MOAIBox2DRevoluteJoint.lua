---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIBox2DRevoluteJoint : MOAIBox2DJoint
local instance = {}

---Returns the degrees that it has turned since it was made.
---@return number
function instance:getJointAngle() end

---Returns the speed of body B against body A.
---@return number
function instance:getJointSpeed() end

---Returns the lower limit.
---@return number
function instance:getLowerLimit() end

---Returns the speed that the motor aims for.
---@return number
function instance:getMotorSpeed() end

---Returns the motor's effort in the last step.
---@return number
function instance:getMotorTorque() end

---Returns the upper limit.
---@return number
function instance:getUpperLimit() end

---Returns whether the limits hold.
---@return boolean
function instance:isLimitEnabled() end

---Returns whether the motor is on.
---@return boolean
function instance:isMotorEnabled() end

---Sets the limits, in degrees or units, and makes them hold.
---@param lower? number # Default: 0
---@param upper? number # Default: 0
function instance:setLimit(lower, upper) end

---Chooses whether the limits hold.
---@param enabled? boolean # Default: true
function instance:setLimitEnabled(enabled) end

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

---@class MOAIBox2DRevoluteJoint.Class : USLuaObject.Class
MOAIBox2DRevoluteJoint = {}

---Refused: only the engine makes these.
function MOAIBox2DRevoluteJoint.new() end

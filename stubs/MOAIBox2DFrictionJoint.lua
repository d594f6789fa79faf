---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIBox2DFrictionJoint : MOAIBox2DJoint
local instance = {}

---Returns the limit of its force.
---@return number
function instance:getMaxForce() end

---Returns the limit of its torque.
---@return number
function instance:getMaxTorque() end

---Limits its force.
---@param maxForce? number # Default: 0
function instance:setMaxForce(maxForce) end

---Limits its torque.
---@param maxTorque? number # Default: 0
function instance:setMaxTorque(maxTorque) end

---@class MOAIBox2DFrictionJoint.Class : USLuaObject.Class
MOAIBox2DFrictionJoint = {}

---Refused: only the engine makes these.
function MOAIBox2DFrictionJoint.new() end

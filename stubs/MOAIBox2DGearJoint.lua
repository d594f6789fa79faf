---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIBox2DGearJoint : MOAIBox2DJoint
local instance = {}

---Returns the first joint.
---@return MOAIBox2DJoint?
function instance:getJointA() end

---Returns the second joint.
---@return MOAIBox2DJoint?
function instance:getJointB() end

---Returns the ratio.
---@return number
function instance:getRatio() end

---Sets the ratio, between radians or metres.
---@param ratio? number # Default: 0
function instance:setRatio(ratio) end

---@class MOAIBox2DGearJoint.Class : USLuaObject.Class
MOAIBox2DGearJoint = {}

---Refused: only the engine makes these.
function MOAIBox2DGearJoint.new() end

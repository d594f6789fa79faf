---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIBox2DRopeJoint : MOAIBox2DJoint
local instance = {}

---Returns 0 when slack and 2 when taut.
---@return integer
function instance:getLimitState() end

---Returns the rope's length.
---@return number
function instance:getMaxLength() end

---Sets the rope's length.
---@param maxLength? number # Default: 0
function instance:setMaxLength(maxLength) end

---@class MOAIBox2DRopeJoint.Class : USLuaObject.Class
MOAIBox2DRopeJoint = {}

---Refused: only the engine makes these.
function MOAIBox2DRopeJoint.new() end

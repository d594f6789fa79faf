---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIBox2DPulleyJoint : MOAIBox2DJoint
local instance = {}

---Returns the point that body A hangs from.
---@return number
---@return number
function instance:getGroundAnchorA() end

---Returns the point that body B hangs from.
---@return number
---@return number
function instance:getGroundAnchorB() end

---Returns the length that side A was given.
---@return number
function instance:getLength1() end

---Returns the length that side B was given.
---@return number
function instance:getLength2() end

---Returns the ratio.
---@return number
function instance:getRatio() end

---@class MOAIBox2DPulleyJoint.Class : USLuaObject.Class
MOAIBox2DPulleyJoint = {}

---Refused: only the engine makes these.
function MOAIBox2DPulleyJoint.new() end

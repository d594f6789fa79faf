---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIBox2DJoint : MOAIBox2DPrim
local instance = {}

---Takes the joint out of its world, with any gears that it drives.
function instance:destroy() end

---Returns the anchor on body A, in the world.
---@return number
---@return number
function instance:getAnchorA() end

---Returns the anchor on body B, in the world.
---@return number
---@return number
function instance:getAnchorB() end

---Returns the first body.
---@return MOAIBox2DBody?
function instance:getBodyA() end

---Returns the second body.
---@return MOAIBox2DBody?
function instance:getBodyB() end

---Returns the force on body B in the last step.
---@return number
---@return number
function instance:getReactionForce() end

---Returns the torque on body B in the last step.
---@return number
function instance:getReactionTorque() end

---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIBox2DWeldJoint : MOAIBox2DJoint
local instance = {}

---@class MOAIBox2DWeldJoint.Class : USLuaObject.Class
MOAIBox2DWeldJoint = {}

---Refused: only the engine makes these.
function MOAIBox2DWeldJoint.new() end

---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIBox2DArbiter : USLuaObject
local instance = {}

---Returns the normal from the first fixture called to the second.
---@return number
---@return number
function instance:getContactNormal() end

---Returns the normal from one of the two fixtures to the other.
---@param fixture MOAIBox2DFixture
---@return number
---@return number
function instance:getNormalFrom(fixture) end

---Returns the impulse along the normal; 0 outside POST_SOLVE.
---@return number
function instance:getNormalImpulse() end

---Returns the impulse of friction; 0 outside POST_SOLVE.
---@return number
function instance:getTangentImpulse() end

---Refused: only the engine makes these.
function instance.new() end

---With false, lets the fixtures pass through each other in this step.
---@param enabled? boolean # Default: false
function instance:setContactEnabled(enabled) end

---@class MOAIBox2DArbiter.Class : USLuaObject.Class
---@field ALL integer
---@field BEGIN integer
---@field END integer
---@field POST_SOLVE integer
---@field PRE_SOLVE integer
MOAIBox2DArbiter = {}

---Refused: only the engine makes these.
function MOAIBox2DArbiter.new() end

---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAICpArbiter : USLuaObject
local instance = {}

---Returns the number of contacts, which count from 0.
---@return integer
function instance:countContacts() end

---Returns a contact's distance, negative when overlapping.
---@param id number
---@return number
function instance:getContactDepth(id) end

---Returns a contact's normal, from a to b.
---@param id number
---@return number
---@return number
function instance:getContactNormal(id) end

---Returns a contact's position.
---@param id number
---@return number
---@return number
function instance:getContactPoint(id) end

---Returns the impulse on b, without friction.
---@return number
---@return number
function instance:getTotalImpulse() end

---Returns the whole impulse on b.
---@return number
---@return number
function instance:getTotalImpulseWithFriction() end

---Returns whether the shapes met in this step.
---@return boolean
function instance:isFirstContact() end

---@class MOAICpArbiter.Class : USLuaObject.Class
MOAICpArbiter = {}

---Refused: only the engine makes these.
function MOAICpArbiter.new() end

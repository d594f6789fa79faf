---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIDeserializer : USLuaObject
local instance = {}

---Makes `members` the object's fields, and restores its state.
---@param object any
---@param members? table
---@param state? table
function instance:initObject(object, members, state) end

---Records the id by which a save refers to an object, and returns it.
---@param object any
---@param id number
---@return any
function instance:registerObjectID(object, id) end

---@class MOAIDeserializer.Class : USLuaObject.Class
MOAIDeserializer = {}

---Makes an instance.
---@return MOAIDeserializer
function MOAIDeserializer.new() end

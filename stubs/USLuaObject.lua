---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class USLuaObject
---@field [any] any
local instance = {}

---Returns the instance's own metatable.
---@return table
function instance:getRefTable() end

---Keeps another object alive as long as this one; pins are counted.
---@param object USLuaObject
function instance:pin(object) end

---Sets a function to call, or a string to print, on collection.
---@param finalizer? any
function instance:setFinalizer(finalizer) end

---Replaces the metatable of the instance's fields.
---@param interface table
function instance:setInterface(interface) end

---Replaces the table of the instance's fields.
---@param members table
function instance:setMembers(members) end

---Takes back one pin.
---@param object USLuaObject
function instance:unpin(object) end

---Returns the class table.
---@return table
function instance:getClass() end

---Returns the name of the class.
---@return string
function instance:getClassName() end

---@class USLuaObject.Singleton
local singleton = {}

---Makes a global class that starts as a copy of this one.
---@param name string
---@param init? fun(class: table, superClass: table)
function singleton.extend(name, init) end

---Returns the name of the class.
---@return string
function singleton.getClassName() end

---@class USLuaObject.Class
local class = {}

---Makes a global class that starts as a copy of this one.
---@param name string
---@param init? fun(interface: table, class: table, superInterface: table, superClass: table)
function class.extend(name, init) end

---Returns the name of the class.
---@return string
function class.getClassName() end

---Returns the table of methods that instances share.
---@return table
function class.getInterfaceTable() end

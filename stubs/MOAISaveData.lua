---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAISaveData : USLuaObject.Singleton
MOAISaveData = {}

---Empties a slot. Returns true, or nil and why not.
---@param slot string
---@return true?
---@return string?
function MOAISaveData.delete(slot) end

---Returns the names of the slots that have data.
---@return string[]
function MOAISaveData.list() end

---Returns a slot's data; nil if it is empty; or nil and why it is unreadable.
---@param slot string
---@return any
---@return string?
function MOAISaveData.read(slot) end

---Stores plain data in a slot, safely. Returns true, or nil and why not.
---@param slot string
---@param data any
---@return true?
---@return string?
function MOAISaveData.write(slot, data) end

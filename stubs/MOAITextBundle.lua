---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAITextBundle : USLuaObject
local instance = {}

---Replaces the translations with those of a .mo file. Returns whether it could.
---@param filename string
---@return boolean
function instance:load(filename) end

---The same from a buffer.
---@param buffer MOAIDataBuffer
---@return boolean
function instance:load(buffer) end

---Returns the translation and true, or the key and false.
---@param key string
---@return string
---@return boolean
function instance:lookup(key) end

---@class MOAITextBundle.Class : USLuaObject.Class
MOAITextBundle = {}

---Makes an instance.
---@return MOAITextBundle
function MOAITextBundle.new() end

---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAITextBundle : USLuaObject
local instance = {}

---Replaces the translations with those of a .po, .mo or .xml file. Returns whether it could.
---@param filename string
---@return boolean
---@return string?
function instance:load(filename) end

---The same from a buffer that holds a .mo file.
---@param buffer MOAIDataBuffer
---@return boolean
function instance:load(buffer) end

---Returns the translation and true, or the key and false.
---@param key string
---@param context? string
---@return string
---@return boolean
function instance:lookup(key, context) end

---The same, in the form that goes with a number.
---@param key string
---@param count number
---@param pluralKey? string
---@return string
---@return boolean
function instance:lookupPlural(key, count, pluralKey) end

---Sets the bundle for the keys that this one lacks.
---@param bundle? MOAITextBundle
function instance:setFallback(bundle) end

---@class MOAITextBundle.Class : USLuaObject.Class
MOAITextBundle = {}

---Makes an instance.
---@return MOAITextBundle
function MOAITextBundle.new() end

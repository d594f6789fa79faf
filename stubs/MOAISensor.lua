---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAISensor : USLuaObject
local instance = {}

---Sets the function that each event calls; nil clears it.
---@param callback? function
function instance:setCallback(callback) end

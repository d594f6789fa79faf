---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIDataIOTask : USLuaObject
local instance = {}

---@class MOAIDataIOTask.Class : USLuaObject.Class
MOAIDataIOTask = {}

---Makes an instance.
---@return MOAIDataIOTask
function MOAIDataIOTask.new() end

---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAITaskQueue : USLuaObject
local instance = {}

---@class MOAITaskQueue.Class : USLuaObject.Class
MOAITaskQueue = {}

---Makes an instance.
---@return MOAITaskQueue
function MOAITaskQueue.new() end

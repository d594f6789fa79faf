---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAITaskThread : MOAITaskQueue
local instance = {}

---@class MOAITaskThread.Class : MOAITaskQueue.Class
MOAITaskThread = {}

---Makes an instance.
---@return MOAITaskThread
function MOAITaskThread.new() end

---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIScriptAction : MOAIAction
local instance = {}

---Ends the process, and calls onAbort.
function instance:abort() end

---Ends the process, and calls onFail.
function instance:fail() end

---Returns IDLE, RUNNING, SUCCEEDED, FAILED or ABORTED.
---@return integer
function instance:getStatus() end

---Sets the least time between calls of onUpdate.
---@param seconds? number # Default: 0
function instance:setInterval(seconds) end

---Ends the process, calls onSuccess and starts the next action.
function instance:succeed() end

---@class MOAIScriptAction.Class : MOAIAction.Class
---@field ABORTED integer
---@field FAILED integer
---@field IDLE integer
---@field RUNNING integer
---@field SUCCEEDED integer
MOAIScriptAction = {}

---Returns a new class that inherits from another.
---@param base table
---@return table
function MOAIScriptAction.derive(base) end

---Makes a process of a class, with a copy of the data's fields. It is not started.
---@param class? table
---@param data? table
---@return MOAIScriptAction?
function MOAIScriptAction.new(class, data) end

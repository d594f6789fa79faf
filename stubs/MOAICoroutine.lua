---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAICoroutine : MOAIAction
---@field create function # Lua's own function, from `coroutine`.
---@field resume function # Lua's own function, from `coroutine`.
local instance = {}

---Starts a function, which each yield suspends for a step.
---@param threadFunc function
---@param ... any
function instance:run(threadFunc, ...) end

---@class MOAICoroutine.Class : USLuaObject.Class
---@field callInScope fun(func: function, ...: any): ... # Calls a function in the running coroutine, and when it returns ends all that it started.
---@field wait fun(seconds: number) # Suspends the running coroutine for a time.
MOAICoroutine = {}

---Suspends the running coroutine until an action stops.
---@param blocker? MOAIAction
function MOAICoroutine.blockOnAction(blocker) end

---Returns the action being updated, if any.
---@return MOAIAction?
function MOAICoroutine.currentThread() end

---Makes an instance.
---@return MOAICoroutine
function MOAICoroutine.new() end

---Runs a function in a new coroutine, and returns that.
---@param func function
---@param ... any
---@return MOAICoroutine?
function MOAICoroutine.spawn(func, ...) end

MOAIThread = MOAICoroutine

---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIEventMgr : USLuaObject.Singleton
---@field wait fun(name: string): any # Suspends the running MOAICoroutine until an event comes, and returns its payload.
MOAIEventMgr = {}

---Calls listener(payload, name) for each event, until the returned action or its owner stops.
---@param name string
---@param listener function
---@param owner? MOAIAction
---@return MOAIEventListener?
function MOAIEventMgr.addListener(name, listener, owner) end

---Queues an event for the next step.
---@param name string
---@param payload? any
function MOAIEventMgr.post(name, payload) end

---Returns a callback that posts an event, with its arguments as an array.
---@param name string
---@return function
function MOAIEventMgr.relay(name) end

---Delivers an event now.
---@param name string
---@param payload? any
function MOAIEventMgr.send(name, payload) end

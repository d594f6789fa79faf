---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIAction : MOAIInstanceEventSource
local instance = {}

---Makes another action the last child. Returns self.
---@param child MOAIAction
---@return MOAIAction?
function instance:addChild(child) end

---Becomes the last child of a parent; nil detaches. Returns self.
---@param parent? MOAIAction
---@return MOAIAction?
function instance:attach(parent) end

---Detaches all children. Returns self.
---@return MOAIAction?
function instance:clear() end

---Leaves its parent, and stays paused if it was. Returns self.
---@return MOAIAction?
function instance:detach() end

---Calls a function so that what it starts joins this action's scope. Returns self.
---@param func function
---@return MOAIAction?
function instance:enter(func) end

---Returns an event's listener, or nil.
---@param eventID number
---@return function?
function instance:getListener(eventID) end

---Returns the action that follows on success.
---@return MOAIAction?
function instance:getNext() end

---Returns whether it has a parent.
---@return boolean
function instance:isActive() end

---Returns whether it is active and not done.
---@return boolean
function instance:isBusy() end

---Returns whether it has nothing left to do.
---@return boolean
function instance:isDone() end

---Freezes the action and its subtree, or lets them go on.
---@param pause? boolean # Default: true
function instance:pause(pause) end

---Sets whether a plain action is done when it has no children.
---@param autoStop? boolean # Default: false
function instance:setAutoStop(autoStop) end

---Replaces an event's listener, which gets the instance first.
---@param eventID number
---@param callback? function
function instance:setListener(eventID, callback) end

---Sets the action that starts when this one succeeds, and returns that action.
---@param next? MOAIAction
---@return MOAIAction?
function instance:setNext(next) end

---Makes it adopt what its subtree starts, and end it all on a stop. Returns self.
---@param isScope? boolean # Default: true
---@return MOAIAction?
function instance:setScope(isScope) end

---Attaches, by default to the current scope or the root, and unpauses. Returns self.
---@param parent? MOAIAction
---@return MOAIAction?
function instance:start(parent) end

---Detaches and unpauses. Returns self.
---@return MOAIAction?
function instance:stop() end

---Scales the time of the action and its subtree. Returns self.
---@param throttle? number # Default: 1
---@return MOAIAction?
function instance:throttle(throttle) end

---@class MOAIAction.Class : USLuaObject.Class
---@field EVENT_STOP integer
MOAIAction = {}

---Makes an instance.
---@return MOAIAction
function MOAIAction.new() end

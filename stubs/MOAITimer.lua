---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAITimer : MOAIAction, MOAINode
local instance = {}

---Removes an attribute's link; the value stays.
---@param attrID number
function instance:clearAttrLink(attrID) end

---Removes a dependency made by setNodeLink.
---@param sourceNode MOAINode
function instance:clearDependency(sourceNode) end

---Removes a dependency made by setNodeLink.
---@param sourceNode MOAINode
function instance:clearNodeLink(sourceNode) end

---Updates the node now, after its marked sources.
function instance:forceUpdate() end

---Returns an attribute's value, or 0 if it is no number.
---@param attrID number
---@return number
function instance:getAttr(attrID) end

---Returns the node and attribute that feed an attribute.
---@param attrID number
---@return MOAINode?
---@return integer?
function instance:getAttrLink(attrID) end

---Returns the speed.
---@return number
function instance:getSpeed() end

---Returns the time; in the CONTINUE modes it passes the span's end.
---@return number
function instance:getTime() end

---Returns the number of spans finished since the start.
---@return integer
function instance:getTimesExecuted() end

---Eases an attribute by an amount.
---@param attrID number
---@param delta number
---@param length number
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:moveAttr(attrID, delta, length, mode) end

---Marks the node and its dependents for the node phase.
function instance:scheduleUpdate() end

---Eases an attribute to a goal.
---@param attrID number
---@param goal number
---@param length number
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:seekAttr(attrID, goal, length, mode) end

---Sets an attribute and removes its link.
---@param attrID number
---@param value number
function instance:setAttr(attrID, value) end

---Makes an attribute follow one of another node, by default the same.
---@param attrID number
---@param sourceNode MOAINode
---@param sourceAttrID? number
function instance:setAttrLink(attrID, sourceNode, sourceAttrID) end

---Sets the curve whose keys fire EVENT_TIMER_KEYFRAME.
---@param curve? MOAIAnimCurve
function instance:setCurve(curve) end

---Makes the node update whenever another does, after it.
---@param sourceNode MOAINode
function instance:setDependency(sourceNode) end

---Sets the direction, and what happens at the span's ends.
---@param mode number
function instance:setMode(mode) end

---Makes the node update whenever another does, after it.
---@param sourceNode MOAINode
function instance:setNodeLink(sourceNode) end

---Sets the span's start and end.
---@param startTime number
---@param endTime number
function instance:setSpan(startTime, endTime) end

---Sets a span from 0.
---@param endTime number
function instance:setSpan(endTime) end

---Scales this timer's time, but not its children's.
---@param speed number
function instance:setSpeed(speed) end

---Moves the time, without events.
---@param time? number # Default: 0
function instance:setTime(time) end

---@class MOAITimer.Class : MOAIAction.Class
---@field ATTR_TIME integer
---@field CONTINUE integer
---@field CONTINUE_REVERSE integer
---@field EVENT_TIMER_BEGIN_SPAN integer
---@field EVENT_TIMER_END_SPAN integer
---@field EVENT_TIMER_KEYFRAME integer
---@field EVENT_TIMER_LOOP integer
---@field EVENT_UPDATE integer
---@field LOOP integer
---@field LOOP_REVERSE integer
---@field NORMAL integer
---@field PING_PONG integer
---@field REVERSE integer
MOAITimer = {}

---Makes an instance.
---@return MOAITimer
function MOAITimer.new() end

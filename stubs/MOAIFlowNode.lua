---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIFlowNode : MOAIAction, MOAINode
local instance = {}

---Removes an attribute's link; the value stays.
---@param attrID number
function instance:clearAttrLink(attrID) end

---The same for an input's name.
---@param name string
function instance:clearAttrLink(name) end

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

---Returns the value of a named input or output; nil if it has none.
---@param name string
---@return any
function instance:getAttr(name) end

---Returns the attribute id of an input or output.
---@param name string
---@return integer
function instance:getAttrID(name) end

---Returns the node and attribute that feed an attribute.
---@param attrID number
---@return MOAINode?
---@return integer?
function instance:getAttrLink(attrID) end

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

---Sets a named input and removes its link; nil disconnects it.
---@param name string
---@param value? any
function instance:setAttr(name, value) end

---Makes an attribute follow one of another node, by default the same.
---@param attrID number
---@param sourceNode MOAINode
---@param sourceAttrID? number
function instance:setAttrLink(attrID, sourceNode, sourceAttrID) end

---Makes a named input follow another node's attribute.
---@param name string
---@param sourceNode MOAINode
---@param sourceAttrID number
function instance:setAttrLink(name, sourceNode, sourceAttrID) end

---Makes a named input follow another flow node's output.
---@param name string
---@param sourceNode MOAIFlowNode
---@param output string
function instance:setAttrLink(name, sourceNode, output) end

---Makes the node update whenever another does, after it.
---@param sourceNode MOAINode
function instance:setDependency(sourceNode) end

---Makes the node update whenever another does, after it.
---@param sourceNode MOAINode
function instance:setNodeLink(sourceNode) end

---Sets the event to post after each run that does not return false.
---@param eventName? string # Default: ""
function instance:setSignal(eventName) end

---Sets the events that run the node. With none it runs when it updates.
---@param ... string
function instance:setTrigger(...) end

---Runs the node now.
---@param payload? any
function instance:trigger(payload) end

---@class MOAIFlowNode.Class : MOAIAction.Class
---@field EVENT_UPDATE integer
MOAIFlowNode = {}

---Refused: only the engine makes these.
function MOAIFlowNode.new() end

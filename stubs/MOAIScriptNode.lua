---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIScriptNode : MOAINode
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

---Returns an event's listener, or nil.
---@param eventID number
---@return function?
function instance:getListener(eventID) end

---Eases an attribute by an amount.
---@param attrID number
---@param delta number
---@param length number
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:moveAttr(attrID, delta, length, mode) end

---Makes numeric attributes with the ids 0 to n - 1, all 0.
---@param nAttributes integer
function instance:reserveAttrs(nAttributes) end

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

---Sets the function that gets the node at each update.
---@param onUpdate? function
function instance:setCallback(onUpdate) end

---Makes the node update whenever another does, after it.
---@param sourceNode MOAINode
function instance:setDependency(sourceNode) end

---Replaces an event's listener, which gets the instance first.
---@param eventID number
---@param callback? function
function instance:setListener(eventID, callback) end

---Makes the node update whenever another does, after it.
---@param sourceNode MOAINode
function instance:setNodeLink(sourceNode) end

---@class MOAIScriptNode.Class : USLuaObject.Class
---@field EVENT_UPDATE integer
MOAIScriptNode = {}

---Makes and starts a flow node of a defined kind.
---@param name string
---@param inputs? table
---@return MOAIFlowNode?
function MOAIScriptNode.create(name, inputs) end

---Defines a kind of flow node. Inputs and outputs map names to types.
---@param name string
---@param inputs table
---@param func any
---@param outputs? table
function MOAIScriptNode.define(name, inputs, func, outputs) end

---Defines the kinds of flow node in an SJSON file, or a folder of them.
---@param path string
---@return boolean?
---@return string?
function MOAIScriptNode.loadDefinitions(path) end

---Makes and wires the flow nodes of an SJSON file. Returns them by id.
---@param path string
---@param objects? table
---@return table<string, MOAIFlowNode>?
---@return string?
function MOAIScriptNode.loadWiring(path, objects) end

---Makes an instance.
---@return MOAIScriptNode
function MOAIScriptNode.new() end

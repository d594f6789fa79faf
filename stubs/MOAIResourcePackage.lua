---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIResourcePackage : MOAIAction, MOAINode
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

---Loads the rest before it returns.
function instance:flush() end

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

---Returns a message for each file or pattern that has failed.
---@return string[]
function instance:getErrors() end

---Returns the paths that match, in the order of loading.
---@return string[]
function instance:getFiles() end

---Returns the share of its files that are done, from 0 to 1.
---@return number
function instance:getProgress() end

---Starts loading in the background. Returns self.
---@return MOAIResourcePackage?
function instance:load() end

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

---Makes the node update whenever another does, after it.
---@param sourceNode MOAINode
function instance:setDependency(sourceNode) end

---Makes the node update whenever another does, after it.
---@param sourceNode MOAINode
function instance:setNodeLink(sourceNode) end

---Stops, and frees the resources that nothing else holds.
function instance:unload() end

---@class MOAIResourcePackage.Class : MOAIAction.Class
---@field ATTR_PROGRESS integer
---@field EVENT_UPDATE integer
MOAIResourcePackage = {}

---Makes a package of the files that match the patterns.
---@param patterns? string[]
---@return MOAIResourcePackage?
function MOAIResourcePackage.new(patterns) end

---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIVecPathGraph : MOAIPathGraph
local instance = {}

---Tells if two nodes are linked.
---@param nodeID1 number
---@param nodeID2 number
---@return boolean
function instance:areNeighbors(nodeID1, nodeID2) end

---Returns a node's position.
---@param nodeID number
---@return number
---@return number
---@return number
function instance:getNode(nodeID) end

---Returns the number of nodes.
---@return integer
function instance:getNodeCount() end

---Makes that many nodes, at the origin and without links.
---@param nNodes integer
function instance:reserveNodes(nNodes) end

---Links or unlinks two nodes.
---@param nodeID1 number
---@param nodeID2 number
---@param value? boolean # Default: true
function instance:setNeighbors(nodeID1, nodeID2, value) end

---Places a node.
---@param nodeID number
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
function instance:setNode(nodeID, x, y, z) end

---@class MOAIVecPathGraph.Class : USLuaObject.Class
MOAIVecPathGraph = {}

---Makes an instance.
---@return MOAIVecPathGraph
function MOAIVecPathGraph.new() end

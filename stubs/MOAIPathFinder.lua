---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIPathFinder : USLuaObject
local instance = {}

---Searches on; returns true while there is more to do.
---@param iterations? number # Default: 0
---@return boolean
function instance:findPath(iterations) end

---Returns the graph.
---@return MOAIPathGraph?
function instance:getGraph() end

---Returns a node of the path.
---@param index number
---@return integer?
function instance:getPathEntry(index) end

---Returns the number of nodes in the path, or 0 if none has been found.
---@return integer
function instance:getPathSize() end

---Discards the path and starts a new search.
---@param startNodeID number
---@param targetNodeID number
function instance:init(startNodeID, targetNodeID) end

---Makes a zero weight for each component of the terrain vectors.
---@param size? integer # Default: 0
function instance:reserveTerrainWeights(size) end

---Sets the graph's options, such as MOAIGridPathGraph.NO_DIAGONALS.
---@param flags? number # Default: 0
function instance:setFlags(flags) end

---Sets the graph to search.
---@param graph? MOAIPathGraph
function instance:setGraph(graph) end

---Searches a grid, through a new MOAIGridPathGraph.
---@param grid MOAIGrid
function instance:setGraph(grid) end

---Chooses how a grid estimates the remaining distance.
---@param heuristic? number # Default: 0
function instance:setHeuristic(heuristic) end

---Sets the masks and terrain vectors of a grid's tiles.
---@param terrainDeck? MOAIPathTerrainDeck
function instance:setTerrainDeck(terrainDeck) end

---Bars the tiles whose mask shares no bit with this one.
---@param mask? number # Default: 4294967295
function instance:setTerrainMask(mask) end

---Prices a change in one terrain component, and its mean over a step.
---@param index number
---@param deltaScale? number # Default: 0
---@param penaltyScale? number # Default: 0
function instance:setTerrainWeight(index, deltaScale, penaltyScale) end

---Weighs the cost so far against the estimate of the rest.
---@param gWeight? number # Default: 1
---@param hWeight? number # Default: 1
function instance:setWeight(gWeight, hWeight) end

---@class MOAIPathFinder.Class : USLuaObject.Class
MOAIPathFinder = {}

---Makes an instance.
---@return MOAIPathFinder
function MOAIPathFinder.new() end

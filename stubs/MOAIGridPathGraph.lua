---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIGridPathGraph : MOAIPathGraph
local instance = {}

---Sets the grid, which is read live.
---@param grid? MOAIGrid
function instance:setGrid(grid) end

---@class MOAIGridPathGraph.Class : USLuaObject.Class
---@field DIAGONAL_DISTANCE integer
---@field EUCLIDEAN_DISTANCE integer
---@field MANHATTAN_DISTANCE integer
---@field NO_DIAGONALS integer
MOAIGridPathGraph = {}

---Makes an instance.
---@return MOAIGridPathGraph
function MOAIGridPathGraph.new() end

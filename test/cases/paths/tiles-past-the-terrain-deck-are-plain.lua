-- Tiles that the terrain deck lacks have a full mask and a zero vector.
-- origin: decided
local terrain = MOAIPathTerrainDeck.new()
terrain:reserve(1, 2)
terrain:setTerrainVec(1, 3, 4)
terrain:setTerrainVec(1, 5)
print("partly set", terrain:getTerrainVec(1))
print("outside", select("#", terrain:getTerrainVec(2)))

local grid = MOAIGrid.new()
grid:setSize(3, 2)
grid:setRow(1, 0, 1, 9)
grid:setRow(2, 9, 9, 9)
local finder = MOAIPathFinder.new()
finder:setGraph(grid)
finder:setFlags(MOAIGridPathGraph.NO_DIAGONALS)
finder:setTerrainDeck(terrain)
finder:setTerrainMask(4)
finder:reserveTerrainWeights(3)
local function route()
  finder:init(1, 3)
  finder:findPath()
  local nodes = {}
  for i = 1, finder:getPathSize() do nodes[i] = finder:getPathEntry(i) end
  return table.concat(nodes, " ")
end
print("zero weights", route())
finder:setTerrainWeight(1, 0, 10)
print("costly tile", route())

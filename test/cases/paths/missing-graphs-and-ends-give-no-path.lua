-- A search finishes with no path when its graph or an end is missing, even half way through.
-- stderr: setGraph
-- origin: decided
local grid = MOAIGrid.new()
grid:setSize(6, 1)
grid:fill(1)
local finder = MOAIPathFinder.new()
local function search(label, from, to)
  finder:init(from, to)
  print(label, finder:findPath(), finder:getPathSize())
end

search("no graph", 1, 1)
local graph = MOAIGridPathGraph.new()
finder:setGraph(graph)
search("no grid", 1, 1)
graph:setGrid(grid)
search("grid graph", 1, 6)
search("start outside", 0, 6)
search("target outside", 1, 7)
finder:setGraph("north")
print("kept after a refusal", finder:getGraph() == graph)

finder:init(1, 6)
print("under way", finder:findPath(3))
grid:setSize(2, 1)
print("grid shrunk", finder:findPath(), finder:getPathSize())
finder:setGraph(nil)
print("cleared", select("#", finder:getGraph()))

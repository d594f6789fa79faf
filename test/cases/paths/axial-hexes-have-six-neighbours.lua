-- One step on an axial grid leads to the six cells that touch the start.
-- origin: decided
local grid = MOAIGrid.new()
grid:initAxialHexGrid(5, 5, math.sqrt(3) * 10, 20)
local finder = MOAIPathFinder.new()
finder:setGraph(grid)
local startX, startY = grid:getTileLoc(3, 3)
for y = 1, 5 do
  for x = 1, 5 do
    grid:fill(0)
    grid:setTile(x, y, 1)
    finder:init(grid:getCellAddr(3, 3), grid:getCellAddr(x, y))
    finder:findPath()
    if finder:getPathSize() == 2 then
      local endX, endY = grid:getTileLoc(x, y)
      print(x, y, ("%.2f"):format(math.sqrt((endX - startX) ^ 2 + (endY - startY) ^ 2)))
    end
  end
end

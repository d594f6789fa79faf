-- Cells count from the bottom left, and each owns the points round its centre.
-- origin: decided
local content = require "support.content"
for _, attributes in ipairs {
  'orientation="orthogonal"',
  'orientation="isometric"',
  'orientation="staggered" staggeraxis="y" staggerindex="odd"',
  'orientation="staggered" staggeraxis="x" staggerindex="even"',
  'orientation="hexagonal" hexsidelength="4" staggeraxis="y" staggerindex="even"',
  'orientation="hexagonal" hexsidelength="4" staggeraxis="x" staggerindex="odd"',
} do
  local map = content.map(3, 2, content.layer("a", 3, 2, "1,0,0, 0,0,3"), nil, attributes)
  local strays = 0
  for column = -2, 5 do
    for row = -2, 5 do
      local x, y = map:cellToWorld(column, row)
      for _, step in ipairs { { 0, 0 }, { 3.5, 0 }, { -3.5, 0 }, { 0, 3.5 }, { 0, -3.5 }, { 1.9, 1.9 } } do
        local foundColumn, foundRow = map:worldToCell(x + step[1], y + step[2])
        if foundColumn ~= column or foundRow ~= row then strays = strays + 1 end
      end
    end
  end
  local grid = map:getLayer("a"):getGrid()
  print(content.show { map:getBounds() }, content.show { map:cellToWorld(1, 1) }, strays, grid:getTile(1, 2),
    grid:getTile(3, 1), content.show { map:getSize() }, content.show { map:getTileSize() })
end

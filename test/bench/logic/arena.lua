-- The level of the workload `horde`: a walled arena with blocks, its enemies' first places and its hero's way.
local common = require "common"
local arena = { COLUMNS = 50, ROWS = 37, TILE = 16, RADIUS = 5, SPEED = 40, ACCELERATION = 400, solid = {} }
arena.COUNT = 10000 * common.SCALE
arena.LEFT, arena.BOTTOM = -arena.COLUMNS * arena.TILE / 2, -arena.ROWS * arena.TILE / 2

-- Cells count from 0 here, and are at column + row * COLUMNS + 1. The hero's row is clear.
for row = 0, arena.ROWS - 1 do
  for column = 0, arena.COLUMNS - 1 do
    local isBorder = row == 0 or column == 0 or row == arena.ROWS - 1 or column == arena.COLUMNS - 1
    arena.solid[#arena.solid + 1] = isBorder or column % 7 >= 4 and row % 6 >= 3 and row % 6 <= 4
  end
end

function arena.spawn()
  local cell
  repeat cell = math.floor(common.random(0, #arena.solid)) until not arena.solid[cell + 1]
  return arena.LEFT + (cell % arena.COLUMNS + 0.5) * arena.TILE + common.random(-2, 2),
    arena.BOTTOM + (math.floor(cell / arena.COLUMNS) + 0.5) * arena.TILE + common.random(-2, 2)
end

function arena.hero(frame) return frame * 1.5 - 160, 0 end

return arena

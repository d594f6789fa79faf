-- origin: decided
-- frames: 120
local frames = require "support.frames"
local deck = frames.tiles(1)

local function show(grid)
  local layer = frames.newLayer()
  frames.add(layer, deck, -10, -6):setGrid(grid)
  return layer
end

local function check(name, side, repeats, editsInFrame)
  local grid = MOAIGrid.new()
  grid:setSize(side, side, 4, 4)
  grid:setRepeat(repeats)
  for y = 1, side do
    for x = 1, side do grid:setTile(x, y, (x * y) % 5 * 3) end
  end
  show(grid)
  for frame = 1, 8 do
    coroutine.yield()
    for i = 1, frame > 2 and editsInFrame or 0 do
      grid:setTile((i * 7 + frame) % side + 1, (i * 3 + frame * 5) % (side - 1) + 1, (i + frame) % 3 * (i % 7))
    end
  end
  local edited = frames.grab()
  show(grid)
  print(name, frames.compare(edited, (frames.grab())))
end

MOAICoroutine.spawn(function()
  check("a few cells", 100, false, 200)
  check("more than are remembered", 100, false, 20000)
  check("a grid that repeats", 9, true, 3)
end)

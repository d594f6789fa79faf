-- The cells drawn follow the view, the camera and the size of the items, not the size of the grid.
-- frames: 40
-- origin: decided
local canvas = require "support.canvas"
local nextFrame = canvas.nextFrame
local layer = canvas.open()
local seen
local deck = MOAIScriptDeck.new()
deck:setDrawCallback(function(_, x, y)
  seen = seen or { x, y, x, y }
  seen = { math.min(seen[1], x), math.min(seen[2], y), math.max(seen[3], x), math.max(seen[4], y) }
end)
local grid, prop = MOAIGrid.new(), MOAIProp.new()
grid:initRectGrid(1000, 1000, 10, 10)
grid:fill(1)
prop:setDeck(deck)
prop:setGrid(grid)
prop:setLoc(-5000, -5000)
layer:insertProp(prop)

local function show(label)
  seen = nil
  nextFrame()
  print(label, seen and table.concat(seen, " ") or "nothing")
end
MOAICoroutine.new():run(function()
  show("flat")
  deck:setTotalRectCallback(function() return -0.5, -0.5, 3, 0.5 end)
  show("wide items")
  deck:setTotalRectCallback(function() return 0, 0, 0, 0 end)

  local camera = MOAICamera.new()
  camera:setFieldOfView(90)
  camera:setLoc(0, 0, 103)
  layer:setCamera(camera)
  show("perspective")
  camera:setRot(90, 0, 0)
  camera:setFarPlane(503)
  show("towards the horizon")
  camera:setRot(180, 0, 0)
  show("looking away")
  layer:setCamera(nil)

  prop:setScl(0, 1, 1)
  show("singular")
  grid:setRepeat(true)
  prop:setScl(0.001, 0.001, 1)
  show("too many repeats")
end)

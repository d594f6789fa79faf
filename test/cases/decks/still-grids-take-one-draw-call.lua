-- A still grid of many batches takes one draw call; an edited one goes through the batch.
-- frames: 20
-- origin: decided
local canvas = require "support.canvas"
local nextFrame = canvas.nextFrame
local layer = canvas.open()
local deck, grid, prop = MOAITileDeck2D.new(), MOAIGrid.new(), MOAIProp2D.new()
deck:setSize(1, 1)
grid:initRectGrid(120, 120, 0.5, 0.5)
grid:fill(1)
prop:setDeck(deck)
prop:setGrid(grid)
prop:setLoc(-32, -32)
layer:insertProp(prop)

local function show(label)
  nextFrame()
  print(label, MOAIRenderMgr.getPerformanceDrawCount() == 1)
end
MOAICoroutine.new():run(function()
  show("new")
  show("still")
  grid:setTile(1, 1, 1)
  show("set to what it was")
  grid:setTile(1, 1, 2)
  show("edited")
  show("still again")
end)

-- Every kind of edit shows at once, and stays, in a grid that was being drawn from the GPU's copy.
-- frames: 100
-- origin: decided
local canvas = require "support.canvas"
local nextFrame, stripes, colorAt = canvas.nextFrame, canvas.stripes, canvas.colorAt
local layer = canvas.open()
local RED, GREEN, BLUE = { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 }
local function newGrid(tile)
  local grid = MOAIGrid.new()
  grid:initRectGrid(32, 32, 2, 2)
  grid:fill(tile)
  return grid
end
local function newDeck(...)
  local deck = MOAITileDeck2D.new()
  deck:setTexture(stripes(...))
  deck:setSize(3, 1)
  return deck
end
local grid, deck, prop = newGrid(1), newDeck(RED, GREEN, BLUE), MOAIProp2D.new()
prop:setDeck(deck)
prop:setGrid(grid)
prop:setLoc(-32, -32)
layer:insertProp(prop)

local function show(label)
  local seen = {}
  for i = 1, 3 do seen[i] = colorAt(nextFrame(), 0, 63) end
  print(label, table.concat(seen))
end
MOAICoroutine.new():run(function()
  show("start")
  grid:setTile(1, 1, 2)
  show("setTile")
  grid:toggleTileFlags(1, 1, MOAIGrid.TILE_HIDE)
  show("hidden")
  grid:setRow(1, 3)
  show("setRow")
  grid:fill(0)
  show("emptied")
  grid:fill(2)
  show("fill")
  deck:setSize(2, 1, 1 / 3, 1, 1 / 3, 0)
  show("sheet")
  deck:setUVRect(-2.5, -0.5, -1.5, 0.5)
  show("UVs")
  deck:setTexture(stripes(GREEN, RED, RED))
  show("texture")
  prop:setDeck(newDeck(BLUE, RED, GREEN))
  show("other deck")
  prop:setGrid(newGrid(1))
  show("other grid")
  prop:setColor(1, 1, 0, 1)
  show("colour")
end)

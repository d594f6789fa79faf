-- A grid looks the same from the GPU's copy, through the batch and cell by cell, wherever it is seen from.
-- frames: 300
-- origin: decided
local canvas = require "support.canvas"
local nextFrame, stripes, countDifferences = canvas.nextFrame, canvas.stripes, canvas.countDifferences
local layer = canvas.open()
local RED, GREEN, BLUE = { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 }
local deck = MOAITileDeck2D.new()
deck:setTexture(stripes(RED, GREEN, BLUE, GREEN, RED, BLUE))
deck:setSize(3, 1)
deck:setRect(-1, -1, 1, 1) -- Tiles overlap, so their order matters.
local grid, prop, camera = MOAIGrid.new(), MOAIProp2D.new(), MOAICamera2D.new()
prop:setDeck(deck)
prop:setGrid(grid)
layer:insertProp(prop)
layer:setCamera(camera)

local function compare(label)
  prop:forceUpdate() -- Its bounds follow the grid only when it updates.
  nextFrame()
  local cached = nextFrame()
  prop:setRemapper(MOAIDeckRemapper.new())
  local streamed = nextFrame()
  prop:setUVTransform(MOAITransform.new())
  local byCell = nextFrame()
  prop:setRemapper(nil)
  prop:setUVTransform(nil)
  local drawn = 0
  for y = 0, 63 do
    for x = 0, 63 do
      local r, g, b = cached:getRGBA(x, y)
      if r + g + b > 0 then drawn = drawn + 1 end
    end
  end
  print(label, drawn > 2000, countDifferences(cached, streamed), countDifferences(cached, byCell))
end

MOAICoroutine.new():run(function()
  local flags = { 0, MOAIGrid.TILE_X_FLIP, 0, MOAIGrid.TILE_XY_FLIP, MOAIGrid.TILE_HIDE }
  for _, init in ipairs({ "initRectGrid", "initDiamondGrid", "initAxialHexGrid" }) do
    grid[init](grid, 150, 150, 2, 4)
    for y = 1, 150 do
      for x = 1, 150 do grid:setTile(x, y, (x * y + x) % 7 + flags[(x + 3 * y) % 5 + 1]) end
    end
    grid:setRepeat(false)
    camera:setLoc(60.125, 60.125)
    compare(init)
    camera:addLoc(10, 10)
    compare("  nudged")
    camera:addLoc(70, 110)
    compare("  scrolled")
    grid:setRepeat(true)
    camera:addLoc(-440, -180)
    compare("  repeated")
  end
end)

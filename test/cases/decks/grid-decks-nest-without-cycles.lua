-- A grid deck that would contain itself is refused, a chain that is too deep is not drawn, and
-- flipping item 0 draws nothing.
-- frames: 20
-- stderr: cannot contain itself
-- origin: decided
local canvas = require "support.canvas"
local nextFrame = canvas.nextFrame
local layer = canvas.open()
local calls
local leaf = MOAIScriptDeck.new()
leaf:setDrawCallback(function() calls = calls + 1 end)
local grid = MOAIGrid.new()
grid:setSize(2, 1)
grid:setRow(1, 1, MOAIGrid.TILE_X_FLIP)
local function newBrushes()
  local deck = MOAIGridDeck2D.new()
  deck:setGrid(grid)
  deck:reserveBrushes(1)
  deck:setBrush(1, 1, 1, 2, 1)
  deck:setDeck(leaf)
  return deck
end
local outer, inner, prop = newBrushes(), newBrushes(), MOAIProp2D.new()
prop:setDeck(outer)
layer:insertProp(prop)

local function show(label)
  calls = 0
  nextFrame()
  print(label, calls)
end
MOAICoroutine.new():run(function()
  outer:setDeck(inner)
  show("nested")
  outer:setDeck(outer)
  inner:setDeck(outer)
  show("cycles refused")
  for _ = 1, 20000 do
    local deeper = newBrushes()
    inner:setDeck(deeper)
    inner = deeper
  end
  show("too deep")
end)

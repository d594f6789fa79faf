-- A draw callback may shrink the grid, or take the grid deck's parts away, in mid-draw.
-- frames: 20
-- origin: decided
local canvas = require "support.canvas"
local nextFrame = canvas.nextFrame
local layer = canvas.open()
local calls, edit
local deck = MOAIScriptDeck.new()
deck:setDrawCallback(function()
  calls = calls + 1
  if calls == 1 then
    edit()
    collectgarbage()
  end
end)
local function newGrid()
  local grid = MOAIGrid.new()
  grid:initRectGrid(4, 4, 4, 4)
  grid:fill(1)
  return grid
end
local function show(label, prop, change)
  calls, edit = 0, change
  layer:insertProp(prop)
  nextFrame()
  layer:removeProp(prop)
  print(label, calls)
end

MOAICoroutine.new():run(function()
  local map = MOAIProp2D.new()
  map:setDeck(deck)
  map:setGrid(newGrid())
  show("shrunk", map, function()
    map:getGrid():setSize(2, 2, 4, 4)
    map:getGrid():fill(1)
  end)
  show("emptied", map, function() map:getGrid():setSize(0, 0) end)
  map:setGrid(newGrid())
  show("replaced", map, function()
    map:setGrid(MOAIGrid.new())
    map:setDeck(nil)
  end)

  local brushes, stamp = MOAIGridDeck2D.new(), MOAIProp2D.new()
  brushes:setDeck(deck)
  brushes:setGrid(newGrid())
  brushes:reserveBrushes(1)
  brushes:setBrush(1, 1, 1, 3, 2)
  stamp:setDeck(brushes)
  show("brush", stamp, function()
    brushes:reserveBrushes(0)
    brushes:setGrid(nil)
    brushes:setDeck(nil)
  end)
end)

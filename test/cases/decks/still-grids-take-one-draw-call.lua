-- A still grid of many batches takes one draw call; an edited one goes through the batch.
-- frames: 20
-- origin: decided
MOAISim.openWindow("case", 64, 64)
local viewport, layer = MOAIViewport.new(), MOAILayer.new()
viewport:setSize(64, 64)
viewport:setScale(64, 64)
layer:setViewport(viewport)
MOAIRenderMgr.setRenderTable({ layer })
local function nextFrame()
  local image, done = MOAIImage.new(), false
  MOAIGfxDevice.getFrameBuffer():grabNextFrame(image, function() done = true end)
  repeat coroutine.yield() until done
  return image
end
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

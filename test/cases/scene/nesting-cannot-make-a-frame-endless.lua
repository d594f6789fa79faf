-- origin: decided
-- frames: 16
-- stderr: the rest is not drawn
local canvas = require "support.canvas"
local layer, viewport = canvas.open()
MOAIGfxDevice.getFrameBuffer():setClearColor(0, 0, 0, 1)
local function show(deck)
  local prop = MOAIProp.new()
  prop:setDeck(deck)
  layer:insertProp(prop)
  return prop
end

local runaways = {}

function runaways.layers()
  local shared, each = MOAIPartition.new(), nil
  for _ = 1, 14 do
    each = MOAILayer.new()
    each:setViewport(viewport)
    each:setPartition(shared)
    shared:insertProp(each)
  end
  for _ = 1, 20000 do
    local prop = MOAIProp.new()
    prop:setBounds(0, 0, 0, 1, 1, 0)
    shared:insertProp(prop)
  end
  return each
end

function runaways.tables()
  local doubled = {}
  for _ = 1, 60 do doubled = { doubled, doubled } end
  return doubled
end

function runaways.brushes()
  local grid, deck = MOAIGrid.new(), MOAIGfxQuadListDeck2D.new()
  grid:setSize(64, 64)
  grid:fill(1)
  deck:reservePairs(1)
  deck:reserveLists(1)
  deck:setList(1, 1, 4096)
  for _ = 1, 3 do
    local outer = MOAIGridDeck2D.new()
    outer:setGrid(grid)
    outer:setDeck(deck)
    outer:reserveBrushes(1)
    outer:setBrush(1, 1, 1, 64, 64)
    deck = outer
  end
  local prop = MOAIProp.new()
  prop:setDeck(deck)
  return prop
end

local red = MOAIGfxQuad2D.new()
red:setTexture(canvas.stripes({ 1, 0, 0 }))
red:setRect(-8, -8, 8, 8)
show(red)

MOAICoroutine.new():run(function()
  for _, name in ipairs { "layers", "tables", "brushes" } do
    MOAIRenderMgr.setRenderTable { runaways[name](), layer }
    local spent = canvas.colorAt(canvas.nextFrame(), 32, 32)
    MOAIRenderMgr.setRenderTable { layer }
    print(name, spent, canvas.colorAt(canvas.nextFrame(), 32, 32))
  end
end)

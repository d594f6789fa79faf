-- Sprites look the same from the deck's quad table, one by one, and as props.
-- frames: 20
-- origin: decided
local canvas = require "support.canvas"
local nextFrame, countDifferences = canvas.nextFrame, canvas.countDifferences
local layer = canvas.open()
layer:setColor(1, 0.5, 1, 1)

local deck, remapper = MOAITileDeck2D.new(), MOAIDeckRemapper.new()
deck:setTexture("assets/tiles.png"):setFilter(MOAITexture.GL_NEAREST)
deck:setSize(4, 4)
deck:setRect(-4, -8, 12, 8)
remapper:reserve(4)
remapper:setRemap(3, 7 + MOAIGrid.TILE_X_FLIP)
remapper:setRemap(4, 4 + MOAIGrid.TILE_HIDE)
local system = MOAIParticleSystem.new()
system:reserveSprites(8)
system:setDeck(deck)
system:setRemapper(remapper)
system:setIndex(1)
system:setLoc(3, -2)
system:setColor(0, 0, 0, 0) -- A sprite's colour replaces it.

local props = {}
for i, sprite in ipairs({ { -20, 20, 0, 1, 1 }, { 10, 10, 90, 1, 2 }, { 0, 0, 0, 1, 1 }, { -10, -16, 180, -2, 1 } }) do
  local x, y, degrees, xScale, yScale = unpack(sprite)
  system:pushSprite(x, y, degrees, xScale, yScale)
  system:setSpriteDeckIdx(i)
  system:setSpriteColor(1, 1, i % 2, 1)
  local prop = MOAIProp2D.new()
  prop:setDeck(deck)
  prop:setRemapper(remapper)
  prop:setIndex(i + 1)
  prop:setLoc(x + 3, y - 2)
  prop:setRot(degrees)
  prop:setScl(xScale, yScale)
  prop:setColor(1, 1, i % 2, 1)
  props[i] = prop
end

MOAICoroutine.new():run(function()
  local empty = nextFrame()
  layer:insertProp(system)
  local fromTable = nextFrame()
  print("drawn", countDifferences(fromTable, empty) > 1000)
  system:setUVTransform(MOAITransform.new())
  print("one by one", countDifferences(fromTable, nextFrame()))
  layer:removeProp(system)
  for _, prop in ipairs(props) do layer:insertProp(prop) end
  print("as props", countDifferences(fromTable, nextFrame()))
end)

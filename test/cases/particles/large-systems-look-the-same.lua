-- The GPU places the sprites of a large system. They look as they do when drawn one by one.
-- frames: 60
-- origin: decided
local canvas = require "support.canvas"
local nextFrame, countDifferences = canvas.nextFrame, canvas.countDifferences
local SIZE, COUNT = 128, 20000
local layer = canvas.open(false, SIZE)
layer:setColor(1, 0.5, 1, 1)

local deck, remapper = MOAITileDeck2D.new(), MOAIDeckRemapper.new()
deck:setTexture("assets/tiles.png"):setFilter(MOAITexture.GL_NEAREST)
deck:setSize(4, 4)
deck:setRect(-1, -2, 3, 2)
remapper:reserve(6)
remapper:setRemap(5, 7 + MOAIGrid.TILE_X_FLIP)
remapper:setRemap(6, 4 + MOAIGrid.TILE_HIDE)

local function addProp(x, y)
  local prop = MOAIProp2D.new()
  prop:setDeck(deck)
  prop:setLoc(x, y)
  prop:setScl(8, 8)
  layer:insertProp(prop)
end

addProp(-30, 30)
local system = MOAIParticleSystem.new()
system:reserveSprites(COUNT + 1)
system:setDeck(deck)
system:setRemapper(remapper)
system:setIndex(1)
system:setLoc(3, -2)
system:setRot(0, 0, 90)
layer:insertProp(system)
addProp(30, -30)

-- The first and the last sprites are in view, so both draw calls show.
local function fill(angleOf)
  system:clearSprites()
  for i = 0, COUNT - 1 do
    local place = i < 200 and i or i - (COUNT - 400)
    local inView = i < 200 or i >= COUNT - 200
    local x, y = place % 20 * 6 - 60, math.floor(place / 20) * 6 - 60
    system:pushSprite(inView and x or 1000, y, angleOf(i), i % 3 == 0 and -2 or 1, 1 + i % 2)
    system:setSpriteDeckIdx(2 + i % 19)
    system:setSpriteColor(i % 5 / 4, 1, i % 2, 1 - i % 4 / 8)
  end
end

local function compareWithOneByOne()
  local picture = nextFrame()
  local calls = MOAIRenderMgr.getPerformanceDrawCount()
  system:setUVTransform(MOAITransform.new())
  local differences = countDifferences(picture, nextFrame())
  system:setUVTransform(nil)
  return calls, differences, picture
end

MOAICoroutine.new():run(function()
  local empty = nextFrame()
  fill(function(i) return 90 * (i % 23 - 11) end)
  local calls, differences, picture = compareWithOneByOne()
  print("drawn", countDifferences(picture, empty) > 4000)
  print("right angles", calls, differences)

  fill(function(i) return i % 101 * 37.3 - 2000 end)
  calls, differences = compareWithOneByOne()
  print("any angle, but for a pixel on an edge", calls, differences <= 8)

  system:pushSprite(0, 0, 0, 4, 4)
  system:setSpriteDeckIdx(2 + MOAIGrid.TILE_Y_FLIP)
  calls, differences = compareWithOneByOne()
  print("indices far apart", calls, differences <= 8)
end)

-- Text looks the same after its page has grown, more pages have come, or the font has been baked.
-- frames: 60
-- origin: decided
local canvas = require "support.canvas"
local nextFrame = canvas.nextFrame
local layer = canvas.open(true)
local function same(a, b)
  local ink = 0
  for y = 0, 63 do
    for x = 0, 63 do
      if a:getColor32(x, y) ~= b:getColor32(x, y) then return false end
      ink = ink + a:getRGBA(x, y)
    end
  end
  return ink > 20
end
local font, box = MOAIFont.new(), MOAITextBox.new()
font:load("font.ttf")
box:setFont(font)
box:setTextSize(20)
box:setRect(0, 0, 64, 64)
box:setString("Ag 5")
layer:insertProp(box)

-- Drawn after the text, while its quads are still waiting.
local deck, prop, duringDraw = MOAIScriptDeck.new(), MOAIProp.new(), nil
deck:setRect(0, 0, 64, 64)
deck:setDrawCallback(function()
  if duringDraw then duringDraw() end
  duringDraw = nil
end)
prop:setDeck(deck)
layer:insertProp(prop)

MOAICoroutine.new():run(function()
  local first = nextFrame()
  print("small page", select(2, font:getImage():getSize()) <= 64)
  duringDraw = function() font:preloadGlyphs("ABC", 200) end
  print("grown while drawing", same(first, nextFrame()), duringDraw == nil)
  font:preloadGlyphs("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 400)
  local width, height = font:getImage():getSize()
  print("more pages", width, height > 2048, same(first, nextFrame()))

  box:setString("Ag 5 wx")
  local mixed = nextFrame()
  local baked = loadstring(MOAISerializer.serializeToString(font))()
  baked:setCache(MOAIStaticGlyphCache.new())
  baked:setImage(font:getImage())
  box:setFont(baked)
  print("baked from several pages", same(mixed, nextFrame()))
  box:setFont(font)
  font:setCache(MOAIGlyphCache.new())
  collectgarbage()
  print("new cache", same(mixed, nextFrame()))
end)

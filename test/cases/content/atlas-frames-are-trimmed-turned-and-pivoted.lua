-- Each frame looks as it did before it was packed.
-- frames: 20
-- origin: decided
local canvas, content = require "support.canvas", require "support.content"
local layer, prop = canvas.open(), MOAIProp2D.new()
layer:insertProp(prop)
-- The picture is "rgb" over "r..". On the right it has been turned clockwise.
content.paint("sheet.png", 8, "rgbrr", "r...g", "....b")
local UPRIGHT, TURNED = '"frame": {"x": 0, "y": 0, "w": 24, "h": 16}', '"frame": {"x": 24, "y": 0, "w": 24, "h": 16}'
local TRIM = '"spriteSourceSize": {"x": 8, "y": 0, "w": 24, "h": 16}, "sourceSize": {"w": 32, "h": 32}'
local function load(text, ...) return assert(MOAISpriteDeck.load(content.write("atlas.json", text:format(...)))) end
local packed = load([[{"frames": {"trimmed": {%s, %s}, "turned": {%s, "rotated": true, %s},
  "pivoted": {%s, %s, "pivot": {"x": 0.75, "y": 0.25}}},
  "animations": {"walk": ["pivoted", "trimmed"]}, "meta": {"image": "sheet.png"}}]],
  UPRIGHT, TRIM, TURNED, TRIM, UPRIGHT, TRIM)
local sliced = load([[{"frames": [{"filename": "before", %s, %s}, {"filename": "after", %s, %s}],
  "meta": {"image": "sheet.png", "slices": [{"keys": [{"frame": 0, "bounds": {"x": 0, "y": 0}}]},
  {"keys": [{"frame": 1, "bounds": {"x": 8, "y": 4}, "pivot": {"x": 16, "y": 4}}]}]}}]], UPRIGHT, TRIM, UPRIGHT, TRIM)
print(packed:getFrameCount(), packed:getIndex("walk"), content.show(packed:getClipNames()), packed:getIndex("absent"))
print(content.show { packed:getFrameSize(2) }, packed:getTexture():getSize())

local function look(deck, name)
  prop:setDeck(deck)
  prop:setIndex(deck:getIndex(name))
  local image, rows = canvas.nextFrame(), {}
  for row = 1, 4 do
    rows[row] = ""
    for x = 20, 44, 8 do rows[row] = rows[row] .. canvas.colorAt(image, x, 12 + row * 8) end
  end
  print(table.concat(rows, " "), name)
end
MOAICoroutine.new():run(function()
  for _, name in ipairs { "trimmed", "turned", "pivoted" } do look(packed, name) end
  for _, name in ipairs { "before", "after" } do look(sliced, name) end
end)

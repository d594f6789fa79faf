-- One picture, trimmed and turned as each packer does it, is drawn the same from every format.
-- frames: 60
-- origin: decided
local canvas, content = require "support.canvas", require "support.content"
local layer, prop = canvas.open(), MOAIProp2D.new()
layer:insertProp(prop)

-- The picture is "rgb" over "r..", 8 pixels from the left of 32 x 32. Beside it, it is turned each way.
content.paint("sheet.png", 8, "rgbrrb.", "r...gg.", "....brr")
content.paint("blue.png", 8, "b")
content.paint("half.png", 4, "rgb", "r..")
-- Here a green neighbour lies within the picture's rectangle.
content.paint("crowded.png", 8, "rgb", "rgg")
local TRIM = '"spriteSourceSize": {"x": 8, "y": 0, "w": 24, "h": 16}, "sourceSize": {"w": 32, "h": 32}'
local FRAME = '"frame": {"x": 0, "y": 0, "w": 24, "h": 16}, ' .. TRIM
local BLUE = '"frames": {"blue": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}}'
content.write("other.json", '{"frames": {"it": {' .. FRAME .. '}}, "meta": {"image": "sheet.png"}}')

local FILES = {
  { "phaser.json", '{"textures": [{"image": "blue.png", ' .. BLUE .. '},'
    .. '{"image": "sheet.png", "frames": [{"filename": "it", ' .. FRAME .. '}]}]}' },
  { "pixi.json", "{" .. BLUE .. ', "animations": {"both": ["blue", "it"]},'
    .. '"meta": {"image": "blue.png", "related_multi_packs": ["other.json"]}}' },
  { "scaled.json", [[{"frames": {"it": {"frame": {"x": 0, "y": 0, "w": 12, "h": 8},
    "spriteSourceSize": {"x": 4, "y": 0, "w": 12, "h": 8}, "sourceSize": {"w": 16, "h": 16}}},
    "meta": {"image": "half.png", "scale": "0.5"}}]] },
  { "polygon.json", '{"frames": {"it": {' .. FRAME .. [[,
    "verticesUV": [ [0, 0], [24, 0], [24, 8], [8, 8], [8, 16], [0, 16] ],
    "triangles": [ [0, 1, 2], [0, 2, 3], [0, 3, 4], [0, 4, 5] ]}}, "meta": {"image": "crowded.png"}}]] },
  { "elsewhere.json", '{"frames": {"it": {' .. FRAME .. [[}}, "meta": {"image": "C:\\Users\\art\\sheet.png"}}]] },
  { "old.atlas", "\r\nblue.png\r\nsize: 8,8\r\nformat: RGBA8888\r\nfilter: Nearest,Nearest\r\nrepeat: none\r\n"
    .. "blue\r\n  xy: 0, 0\r\n  size: 8, 8\r\n  index: -1\r\n\r\nsheet.png\r\n"
    .. "it\r\n  rotate: true\r\n  xy: 40, 0\r\n  size: 24, 16\r\n  orig: 32, 32\r\n  offset: 8, 16\r\n" },
  { "new.atlas", "sheet.png\npma:true\nit\nindex:2\nbounds:0,0,8,8\n"
    .. "it\nindex:1\nbounds:24,0,24,16\noffsets:8,16,32,32\nrotate:270\n" },
  { "starling.xml", [[<TextureAtlas imagePath="sheet.png">
    <SubTexture name="it0002" x="0" y="0" width="8" height="8"/>
    <SubTexture name="it0001" x="24" y="0" width="16" height="24" rotated="true"
      frameX="-8" frameY="0" frameWidth="32" frameHeight="32"/></TextureAtlas>]] },
}
MOAICoroutine.new():run(function()
  for _, file in ipairs(FILES) do
    local deck = assert(MOAIResourceMgr.get(content.write(file[1], file[2])))
    prop:setDeck(deck)
    prop:setIndex(deck:getIndex("it"))
    local image, rows = canvas.nextFrame(), {}
    for row = 1, 4 do
      rows[row] = ""
      for x = 20, 44, 8 do rows[row] = rows[row] .. canvas.colorAt(image, x, 12 + row * 8) end
    end
    print(table.concat(rows, " "), file[1], content.show(deck:getClipNames()), deck:getFrameSize(prop:getIndex()))
  end
  print(MOAIResourceMgr.get(content.write("other.xml", "<level/>")))
end)

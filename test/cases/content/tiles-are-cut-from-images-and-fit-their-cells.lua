-- What Tiled 1.9 added to tilesets: parts of images, and tiles that are drawn at the size of the grid.
-- frames: 10
-- origin: decided
local canvas, content = require "support.canvas", require "support.content"
local layer = canvas.open()
content.paint("strip.png", 4, "rgb")
MOAICoroutine.new():run(function()
  for _, options in ipairs {
    '"tilerendersize": "tile"',
    '"tilerendersize": "grid"',
    '"tilerendersize": "grid", "fillmode": "preserve-aspect-fit"',
  } do
    local map = assert(MOAITileMap.load(content.write("map.tmj", ([[
      {"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "tilesets": [{"firstgid": 1, %s,
       "tiles": [{"id": 0, "image": "strip.png", "x": 4, "y": 0, "width": 8, "height": 4}]}],
       "layers": [{"type": "tilelayer", "width": 1, "height": 1, "data": [1]}]}]]):format(options))))
    map:insertProps(layer)
    local image, rows = canvas.nextFrame(), { "", "", "", "" }
    for row = 1, 4 do
      for x = 34, 46, 4 do rows[row] = rows[row] .. canvas.colorAt(image, x, 14 + row * 4) end
    end
    print(table.concat(rows, " "))
    map:removeProps()
  end
end)

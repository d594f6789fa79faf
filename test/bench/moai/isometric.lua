-- A scrolling isometric Tiled map of three layers, 7,500 tiles of each in view, some of them animated.
local common, stage = require "common", require "moai.stage"
local random = common.random

local layers = {}
for layer = 1, 3 * common.SCALE do
  local cells = {}
  for cell = 1, 256 * 256 do cells[cell] = math.floor(random(1, 17)) end
  layers[layer] = ('<layer name="%d" width="256" height="256"><data encoding="csv">%s</data></layer>')
    :format(layer, table.concat(cells, ","))
end
common.write("isometric.tmx", [[<map orientation="isometric" width="256" height="256" tilewidth="16" tileheight="8">
  <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/>
    <tile id="0"><animation><frame tileid="0" duration="100"/><frame tileid="1" duration="100"/></animation></tile>
  </tileset>]] .. table.concat(layers) .. "</map>")
assert(MOAITileMap.load("isometric.tmx")):insertProps(stage.layer)
local camera = MOAICamera2D.new()
stage.layer:setCamera(camera)
stage.run(function(frame) camera:setLoc(1850 + frame * 2, 1024) end)

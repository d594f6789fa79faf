-- Capsules, templates of collision shapes, oblique and odd hexagonal cells, Zstandard and embedded images.
-- origin: decided
local content = require "support.content"

local function extent(points)
  local box = { math.huge, math.huge, -math.huge, -math.huge }
  for i, value in ipairs(points) do
    local axis = 2 - i % 2
    box[axis], box[axis + 2] = math.min(box[axis], value), math.max(box[axis + 2], value)
  end
  return content.show(box)
end

local map = content.map(4, 4, [[<objectgroup name="things">
  <object x="0" y="0" width="32" height="8"><capsule/></object>
  <object x="0" y="0" width="8" height="32"><capsule/></object>
  <object x="0" y="0" width="8" height="8"><capsule/></object></objectgroup>]])
local shapes = map:getShapes("things")
print(map:getObjects()[1].shape, shapes[3].shape, shapes[3].radius)
for i = 1, 2 do
  print(#shapes[i].points / 2, extent(shapes[i].points), content.show { unpack(shapes[i].points, 1, 2) })
end

content.write("ledge.tx", '<template><object type="ledge" width="8" height="2"/></template>')
map = content.map(1, 1, content.layer("ground", 1, 1, "1"),
  '<tile id="0"><objectgroup><object template="ledge.tx" x="0" y="1"/></objectgroup></tile>')
print(map:getShapes("ground")[1].class, extent(map:getShapes("ground")[1].points))

map = content.map(2, 2, content.layer("ground", 2, 2, "1,0,0,0")
  .. '<objectgroup><object x="8" y="8"><point/></object></objectgroup>',
  nil, 'orientation="oblique" skewx="4" skewy="-2"')
print(content.show { map:getBounds() }, content.show { map:cellToWorld(1, 2) }, content.show { map:cellToWorld(2, 1) })
print(content.show { map:worldToCell(map:cellToWorld(2, 1)) }, map:getObjects()[1].x, map:getObjects()[1].y,
  extent(map:getShapes("ground")[1].points))

map = assert(MOAITileMap.load(content.write("odd.tmx",
  '<map orientation="hexagonal" width="1" height="21" tilewidth="28" tileheight="33" hexsidelength="17"/>')))
print(select(2, map:cellToWorld(1, 21)) - select(2, map:cellToWorld(1, 1)))

-- The tiles 1, 2, 3 and then 61 of 1, as the zstd command packs them.
local PACKED = '<layer name="a" width="8" height="%d"><data encoding="base64" compression="zstd">'
  .. 'KLUv/QBYpQAAaAEAAAACAAAAAwAAAAEBAPAp9wU=</data></layer>'
local grid = content.map(8, 8, PACKED:format(8)):getLayer("a"):getGrid()
print(grid:getTile(1, 8), grid:getTile(2, 8), grid:getTile(3, 8), grid:getTile(8, 1))
for rows = 7, 9, 2 do print(select(2, pcall(content.map, 8, rows, PACKED:format(rows))):match("expected.*")) end

local file = assert(io.open("sheet.png", "rb"))
local picture = MOAIDataBuffer.base64Encode(file:read("*a"))
file:close()
map = content.map(1, 1, ([[<tileset firstgid="5" name="own" tilewidth="16" tileheight="8">
  <image format="png"><data encoding="base64">%s</data></image></tileset>]]):format(picture))
print(map:getTilesets()[2].lastIndex, map:getTextures()[2]:getSize())

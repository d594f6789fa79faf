-- Parallax follows the camera, images repeat, grids take edits, and props can stand between layers.
-- frames: 40
-- origin: decided
local canvas, content = require "support.canvas", require "support.content"
local layer, camera = canvas.open(), MOAICamera2D.new()
layer:setCamera(camera)
content.paint("sky.png", 8, "b..")
local map = content.map(8, 8, [[
<group name="back" parallaxx="0.5" parallaxy="0">
 <imagelayer name="sky" parallaxx="0.5" repeatx="1"><image source="sky.png"/></imagelayer>
</group>]] .. content.layer("ground", 8, 8, ("0,"):rep(56) .. "1,0,1,0,0,0,0,0") .. '<objectgroup name="things"/>'
  .. content.layer("front", 8, 8, ("0,"):rep(56) .. "0,0,0,3,0,0,0,0"),
  nil, 'parallaxoriginx="32" parallaxoriginy="32"')

local function look(label)
  local image, top, bottom = canvas.nextFrame(), "", ""
  for x = 4, 60, 8 do top, bottom = top .. canvas.colorAt(image, x, 4), bottom .. canvas.colorAt(image, x, 60) end
  print(top, bottom, label)
end

MOAICoroutine.new():run(function()
  map:insertProps(layer)
  camera:setLoc(32, 32)
  look("at the parallax origin")
  camera:setLoc(64, 32)
  look("a quarter as fast")
  camera:setLoc(32 + 96e3, 5000)
  look("far away")
  camera:setLoc(32, 32)
  local grid = map:getLayer("ground"):getGrid()
  grid:setTile(8, 1, 2)
  look("edited")
  grid:setTile(7, 1, 3 + MOAITileMap.TILE_DIAGONAL_FLIP)
  grid:setTile(6, 1, 99)
  look("a turned tile and an unknown one")
  local prop = MOAIProp2D.new()
  prop:setDeck(map:getDeck())
  prop:setIndex(2)
  prop:setLoc(24, 4)
  prop:setScl(2, 1)
  prop:setPriority(map:getLayer("things"):getPriority())
  layer:insertProp(prop)
  look("a prop between layers")
  map:getLayer("back"):setVisible(false)
  map:removeProps("front")
  look("a hidden group and a removed layer")
  prop:destroy()
  map:removeProps()
  look("removed")
  print(map:isActive())
end)

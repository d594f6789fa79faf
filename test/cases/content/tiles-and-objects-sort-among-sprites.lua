-- With setExpandForSort a hero walks behind a tree, and "sortY" keeps its crown with its trunk.
-- frames: 90
-- origin: decided
local canvas, content = require "support.canvas", require "support.content"
local layer, camera = canvas.open(), MOAICamera2D.new()
layer:setCamera(camera)
layer:setSortMode(MOAILayer.SORT_Y_DESCENDING)
camera:setLoc(32, 32)
local CROWN = '<tile id="1"><properties><property name="sortY" type="int" value="-8"/></properties></tile>'
local map = content.map(2, 4, content.layer("trees", 2, 4, "2,0, 1,0, 0,0, 0,0")
  .. '<objectgroup name="rocks"><object gid="1" x="8" y="24" width="8" height="16"/></objectgroup>', CROWN)

-- It covers the whole view, wherever it stands.
local hero = MOAIProp2D.new()
hero:setDeck(map:getDeck())
hero:setIndex(3)
hero:setScl(40, 40)
layer:insertProp(hero)

local function look(y, label)
  hero:setLoc(0, y)
  local image = canvas.nextFrame()
  print(canvas.colorAt(image, 4, 36), canvas.colorAt(image, 4, 44), canvas.colorAt(image, 12, 44), label)
end

MOAICoroutine.new():run(function()
  local trees = map:getLayer("trees")
  map:insertProps(layer)
  look(20, "unsorted")
  trees:setExpandForSort(true)
  map:getLayer("rocks"):setExpandForSort(true)
  look(20, "behind all")
  look(15, "before the tree")
  look(7, "before the rock")
  trees:getGrid():setTile(1, 3, 0)
  look(20, "edited")
  layer:removeProp(trees)
  look(20, "removed")
  layer:insertProp(trees)
  look(20, "inserted again")
  trees:setVisible(false)
  look(20, "hidden")
  map:removeProps()
  print(select("#", layer:getPartition():propList()))

  -- Sorting alone changes nothing, in any orientation.
  layer:clear()
  for _, attributes in ipairs({ "", 'orientation="isometric"', 'orientation="oblique" skewx="-3"',
    'orientation="staggered"', 'orientation="staggered" staggeraxis="x" staggerindex="even"',
    'orientation="hexagonal" hexsidelength="4"' }) do
    map = content.map(4, 4, content.layer("all", 4, 4, ("1,2,3,"):rep(5) .. "1"), nil, attributes)
    map:insertProps(layer)
    local whole = canvas.nextFrame()
    map:getLayer("all"):setExpandForSort(true)
    print(canvas.countDifferences(whole, canvas.nextFrame()), attributes)
    map:removeProps()
  end
end)

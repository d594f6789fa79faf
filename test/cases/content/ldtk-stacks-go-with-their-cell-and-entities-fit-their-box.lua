-- Editing a cell removes the tiles stacked on it, and an entity's picture fits it in each of LDtk's ways.
-- frames: 60
-- origin: decided
local canvas, content, ldtk = require "support.canvas", require "support.content", require "support.ldtk"
local layer, camera, tile = canvas.open(), MOAICamera2D.new(), ldtk.tile
layer:setCamera(camera)
camera:setLoc(32, 32)

local function show(layers, definitions)
  layer:clear()
  local map = assert(MOAITileMap.load(ldtk.project({ levels = { ldtk.level("A", 64, 64, layers) } }, definitions)))
  map:insertProps(layer)
  return map
end

MOAICoroutine.new():run(function()
  local map = show({ ldtk.layer("Ground", "AutoLayer", 8, 8, { autoLayerTiles = {
    tile(0, 0, 0), tile(1, 0, 0), tile(0, 16, 0), tile(2, 18, 0), tile(1, 24, 0),
  } }) })
  print(content.scan(canvas.nextFrame(), 0, 4, 2), "stacked")
  map:getLayer("Ground"):getGrid():setTile(1, 8, 0)
  map:getLayer("Ground"):getGrid():setTile(3, 8, 2)
  print(content.scan(canvas.nextFrame(), 0, 4, 2), "edited")

  for _, mode in ipairs({ "FitInside", "Stretch", "Cover", "Repeat", "FullSizeCropped", "FullSizeUncropped",
    "NineSlice" }) do
    local picture = { tilesetUid = 1, x = 0, y = 0, w = 24, h = 8 }
    show({ ldtk.layer("Things", "Entities", 8, 8, { entityInstances = {
      ldtk.entity("Wide", 0, 0, { width = 48, __tile = picture }),
      ldtk.entity("Narrow", 24, 16, { width = 12, __pivot = { 1, 0 }, __tile = picture }),
    } }) }, { entities = { { uid = 20, tileRenderMode = mode, nineSliceBorders = { 0, 8, 0, 8 } } } })
    local image = canvas.nextFrame()
    print(content.scan(image, 2, 1, 4), content.scan(image, 2, 17, 4), mode)
  end

  for _, scales in ipairs({ false, true }) do
    show({ ldtk.layer("Far", "Tiles", 8, 8, { gridTiles = { tile(0, 32, 24), tile(0, 32, 32) } }) },
      { layers = { { uid = 10, parallaxFactorX = 0.5, parallaxFactorY = 0.5, parallaxScaling = scales } } })
    camera:setLoc(48, 32)
    print(content.scan(canvas.nextFrame(), 2, 32, 4), scales and "scaled parallax" or "parallax")
  end
end)

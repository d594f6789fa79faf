-- Lays out the map, its lights and the witch.
local night = require("night")

return function()
  local map, camera = assert(MOAITileMap.load("maps/graveyard.tmx")), MOAICamera2D.new()
  local canvas = MOAIRenderMgr.addCanvas(480, 270)
  map:insertProps(canvas:addLayer(camera))
  night.loot, night.actors = canvas:addLayer(camera), canvas:addLayer(camera)
  night.actors:setSortMode(MOAILayer.SORT_Y_DESCENDING)
  local lights = canvas:addLights(camera, { ambient = "#7a76ad", wallDepth = 14 })
  lights:addOccluders(map, "walls")
  lights:seekAmbient("#ffd9c0", night.DAWN, function(t) return t ^ 12 end)
  canvas:addPass("bloom", { threshold = 0.8, strength = 0.6, radius = 12 })
  night.glow, night.pain = canvas:addLayer(camera), canvas:addPass("shaders/pain.glsl")
  canvas:addPass("crt", { curvature = 0.02, scanlines = 0.15, fringe = 0.1 })
  night.numbers, night.camera, night.walls = MOAIRenderMgr.addLayer(camera), camera, map:getSolids("walls")

  local floor, random = map:getLayer("floor"):getGrid(), night.random
  local columns, rows = floor:getSize()
  for cell = 0, columns * rows - 1 do
    local column, row = cell % columns + 1, math.floor(cell / columns) + 1
    local wildness, isGrass = random:noise(column / 7, row / 7), floor:getTile(column, row) == 1
    if isGrass then floor:setTile(column, row, random:int(wildness > 0 and 8 or 3)) end
    if isGrass and random:chance(math.abs(wildness) / (wildness > 0 and 9 or 3)) then
      night.add(night.actors, (wildness > 0 and "tree" or "grave") .. random:int(3), map:cellToWorld(column, row))
    end
  end
  for _, place in ipairs(map:getObjects("braziers")) do
    night.add(night.actors, "brazier", place.x, place.y)
    night.glow:addEffect("effects/embers.pex", place.x, place.y + 12)
    lights:addLight(place.x, place.y, 100, "#f83", { intensity = 0.45 })
  end
  night.witch = night.add(night.actors, "idle", map:cellToWorld(columns / 2, rows / 2))
  lights:addLight(0, 0, 170, "#ffe9b0", { intensity = 0.55 }):setParent(night.witch)
  camera:follow(night.witch, { lag = 0.1, bounds = { map:getBounds() } })
  MOAIUntzSystem.setListenerProp(night.witch)
  MOAIUntzSystem.playMusic("music/night.ogg")
end

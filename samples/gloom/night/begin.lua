-- Lays out the graveyard, and starts all that happens in it.
local night, rules = require("night.state"), require("night.rules")
local hero, horde = require("night.hero"), require("night.horde")

---@type fun(map: MOAITileMap)
local function sow(map)
  local floor, random = map:getLayer("floor"):getGrid(), night.random
  local columns, rows = floor:getSize()
  for cell = 0, columns * rows - 1 do
    local column, row = cell % columns + 1, math.floor(cell / columns) + 1
    local wildness = random:noise(column / 7, row / 7)
    if floor:getTile(column, row) == 1 then
      floor:setTile(column, row, random:int(1, wildness > 0 and 8 or 3))
      if random:chance(math.abs(wildness) / 5) then
        night.add(night.actors, (wildness > 0 and "tree" or "grave") .. random:int(3), map:cellToWorld(column, row))
      end
    end
  end
end

local function showStatus()
  local hud, shown = MOAIRenderMgr.addLayer(), { kills = 0 }
  local bars = hud:addPanel { anchor = "topLeft", style = "plain", width = 110, gap = 2 }
  local health, gems = bars:addBar { color = "#e8384f" }, bars:addBar { color = "#2fb5d9" }
  local clock = hud:addText("", 0, 120, { size = 16, outline = "#000" })
  local kills = hud:addText("", 232, 120, { markup = true, size = 11, outline = "#000", align = "right" })
  hud:addStick("move")
  hud:addTouchButton("dash", { icon = "art/sheet.json#boots" })
  for i, action in ipairs { "pause", "bag" } do
    hud:addTouchButton(action, { anchor = "right", text = ({ "II", "…" })[i], width = 24, height = 24 }):setLoc(0, 110 - 30 * i)
  end
  MOAIEventMgr.addListener("kill", function() MOAIEaseDriver.tween(shown, { kills = night.kills }, 0.3) end)
  repeat
    local left = math.ceil(rules.DAWN - night.seconds)
    health:setValue(night.health / rules.toughness(night.ranks))
    gems:setValue(night.gems / rules.cost(#night.bag))
    clock:setString(("%d:%02d"):format(left / 60, left % 60))
    kills:setString(("%d <icon:grave1>"):format(shown.kills + 0.5))
  until not coroutine.yield()
end

---@type fun(layer: MOAILayer2D, clip: string, x: number, y: number): MOAIProp2D
function night.add(layer, clip, x, y)
  local prop = layer:addSprite("art/sheet.json", x, y)
  prop:playClip(clip)
  return prop
end

return function()
  night.random, night.ranks, night.bag = MOAIRandom.new(), {}, {}
  night.health, night.gems, night.kills, night.seconds = 100, 0, 0, 0
  for _, name in ipairs(rules.UPGRADES) do night.ranks[name] = 0 end

  local map, camera = assert(MOAITileMap.load("maps/graveyard.tmx")), MOAICamera2D.new()
  local canvas = MOAIRenderMgr.addCanvas(480, 270)
  map:insertProps(canvas:addLayer(camera))
  night.loot, night.actors = canvas:addLayer(camera), canvas:addLayer(camera)
  night.actors:setSortMode(MOAILayer.SORT_Y_DESCENDING)
  night.lights, night.glow = canvas:addLights(camera, { ambient = "#565080", wallDepth = 14 }), canvas:addLayer(camera)
  night.lights:addOccluders(map, "walls")
  night.lights:seekOpacity(0.3, rules.DAWN, function(t) return t ^ 12 end)
  canvas:addPass("bloom", { threshold = 0.8, strength = 0.6, radius = 12 })
  canvas:addPass("vignette", { strength = 0.5 })
  night.pain = canvas:addPass("shaders/pain.glsl")
  canvas:addPass("crt", { curvature = 0.02, scanlines = 0.15 })
  night.numbers, night.camera, night.walls = MOAIRenderMgr.addLayer(camera), camera, map:getSolids("walls")

  sow(map)
  for _, place in ipairs(map:getObjects("braziers")) do
    night.add(night.actors, "brazier", place.x, place.y)
    night.glow:addEffect("effects/embers.pex", place.x, place.y + 12)
    night.lights:addLight(place.x, place.y, 100, "#f83", { intensity = 0.8 })
  end
  night.width, night.height = select(3, map:getBounds())
  night.hero = night.add(night.actors, "idle", night.width / 2, night.height / 2)
  night.lights:addLight(0, 0, 160, "#ffe9c0", { intensity = 0.8 }):setParent(night.hero)
  camera:follow(night.hero, { lag = 0.1, bounds = { map:getBounds() } })
  MOAIUntzSystem.setListenerProp(night.hero)
  MOAIUntzSystem.getSoundBus():setReverb(0.15)
  MOAIUntzSystem.playMusic("music/night.ogg")
  for _, part in ipairs { hero.walk, hero.shoot, hero.whirl, hero.gather, horde.rise, showStatus } do MOAICoroutine.spawn(part) end
end

-- Hard and soft point lights and a cone, among walls, a thin wall and props, under a turned camera.
-- origin: decided
-- frames: 3
-- image: 0.01
local looks = require "support.looks"
MOAISim.openWindow("case", 480, 320)
local camera, canvas = MOAICamera2D.new(), MOAIRenderMgr.addCanvas()
camera:setRot(5)
local world = canvas:addLayer(camera)
world:addSprite(looks.texture(26, 20, function(x, y)
  local grey = 0.6 + (x + y) % 2 * 0.08
  return grey, grey, grey, 1
end)):setScl(20, 20)

local lights = canvas:addLights(camera, { ambient = "#33304d", wallDepth = 8 })
local walls = { { -20, -90, 10, -90, 10, 30, -20, 30 }, { -190, 10, -160, 10, -175, 40 } }
for _, points in ipairs(walls) do world:addPolygon(points, "#b86") end
walls[3] = { shape = "polyline", points = { 130, 20, 170, 40 } }
world:addLine(walls[3].points, "#b86", { width = 2 })
lights:addOccluders(walls)
lights:addOccluder(world:addCircle(-90, 20, 12, "#6c8"), { radius = 12 })
lights:addOccluder(world:addRect(90, 70, 20, 20, "#68c")):setOpacity(0.6)
lights:addOccluder(world:addRect(120, -85, 12, 12, "#68c"))

local hero = world:addCircle(-120, -40, 8, "#fff")
lights:addOccluder(hero)
lights:addLight(0, 0, 220, "#fff2cc", { softness = 10, intensity = 1.3 }):setParent(hero)
lights:addLight(130, 100, 140, "#48f", { softness = 0, intensity = 1.5 })
lights:addLight(220, -130, 260, "#f64", { cone = 50, intensity = 2 }):setRot(155)

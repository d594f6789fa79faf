-- Each ball is bright on the side of the light: plain, turned, flipped, and half hidden by a flat sprite.
-- origin: decided
-- frames: 10
-- image: 0.01
local looks = require "support.looks"
MOAISim.openWindow("case", 240, 240)
local function ball(paint)
  return looks.texture(64, 64, function(x, y)
    local u, v = (x - 31.5) / 32, (31.5 - y) / 32
    if u * u + v * v >= 1 then return 0, 0, 0, 0 end
    return paint(u, v, math.sqrt(1 - u * u - v * v))
  end)
end
local picture = ball(function() return 0.6, 0.45, 0.3, 1 end)
local normals = ball(function(x, y, z) return x / 2 + 0.5, y / 2 + 0.5, z / 2 + 0.5, 1 end)

local world = MOAIRenderMgr.addLayer()
world:addRect(0, 0, 240, 240, "#555")
world:addSprite(picture, -70, 0)
world:addSprite(picture, 0, 70):setRot(130)
world:addSprite(picture, 70, 0):setScl(-1, 1)
world:addSprite(picture, 0, -70)
world:addRect(20, -70, 40, 70, "#468")
local lights = MOAIRenderMgr.addLights(nil, { ambient = "#222" })
lights:setNormalMap(picture, normals)
lights:addLight(0, 0, 220, "#fff")

MOAICoroutine.spawn(function()
  local frame = looks.frame()
  for _, way in ipairs({ { -1, 0 }, { 0, 1 }, { 1, 0 } }) do
    print(looks.at(frame, way[1] * 50, way[2] * 50) > 150, looks.at(frame, way[1] * 95, way[2] * 95) < 25)
  end
end)

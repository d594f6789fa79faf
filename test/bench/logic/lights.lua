-- 500 boxes, which are 2,000 edges, and 100 lights that move in circles. A larger scene is wider, and seen from afar.
local common = require "common"
local random, scene = common.random, { boxes = {}, lights = {}, zoom = math.sqrt(common.SCALE) }
local halfWidth, halfHeight = scene.zoom * common.WIDTH / 2, scene.zoom * common.HEIGHT / 2

for i = 1, 500 * common.SCALE do
  local x, y, w, h = random(-halfWidth, halfWidth), random(-halfHeight, halfHeight), random(4, 16), random(4, 16)
  scene.boxes[i] = { x, y, x + w, y, x + w, y + h, x, y + h }
end
for i = 1, 100 * common.SCALE do
  scene.lights[i] = {
    x = random(-halfWidth, halfWidth), y = random(-halfHeight, halfHeight), radius = random(60, 120),
    phase = random(0, 6), color = { random(0.1, 0.6), random(0.1, 0.6), random(0.1, 0.6) },
  }
end

function scene.place(light, frame)
  local angle = light.phase + frame / 30
  return light.x + 40 * math.cos(angle), light.y + 40 * math.sin(angle)
end

return scene

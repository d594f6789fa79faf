-- Hard shadows of seeded scenes beside a ray to each sampled pixel. The last scene has more lights than an atlas holds.
-- origin: decided
-- frames: 60
local looks = require "support.looks"
local random = looks.chance(1)
MOAISim.openWindow("case", 256, 256)

local function side(ax, ay, bx, by, x, y) return (bx - ax) * (y - ay) - (by - ay) * (x - ax) end

local function isLit(walls, light, x, y)
  if (x - light.x) ^ 2 + (y - light.y) ^ 2 >= light.radius ^ 2 then return false end
  for _, wall in ipairs(walls) do
    local ax, ay, bx, by = unpack(wall)
    if side(ax, ay, bx, by, x, y) * side(ax, ay, bx, by, light.x, light.y) < 0
      and side(x, y, light.x, light.y, ax, ay) * side(x, y, light.x, light.y, bx, by) < 0 then
      return false
    end
  end
  return true
end

-- Returns nil near the edge of a shadow.
local function countLights(walls, lamps, x, y)
  local count = 0
  for _, lamp in ipairs(lamps) do
    local lit = isLit(walls, lamp, x, y)
    for angle = 0, 6, 0.785 do
      if isLit(walls, lamp, x + 3 * math.cos(angle), y + 3 * math.sin(angle)) ~= lit then return nil end
    end
    count = count + (lit and 1 or 0)
  end
  return count
end

local function scene(wallCount, wallLength, lightCount, copies)
  return function()
    MOAIRenderMgr.addLayer():addRect(0, 0, 256, 256)
    local lights, walls, lamps = MOAIRenderMgr.addLights(nil, { ambient = "#000", wallDepth = 0 }), {}, {}
    for i = 1, wallCount do
      local x, y = random(-140, 140), random(-140, 140)
      walls[i] = { x, y, x + random(-wallLength, wallLength) + 0.5, y + random(-wallLength, wallLength) }
    end
    lights:addOccluders(walls)
    for i = 1, lightCount do
      local lamp = { x = random(-130, 130), y = random(-130, 130), radius = copies > 1 and 300 or random(40, 200) }
      lamps[i] = lamp
      local options = { softness = 0, falloff = 0, intensity = 60 / 255 / copies }
      for _ = 1, copies do lights:addLight(lamp.x, lamp.y, lamp.radius, "#fff", options) end
    end
    local frame, wrong, lit, tested = looks.frame(), 0, 0, 0
    for _ = 1, 500 do
      local x, y = math.floor(random(-127, 127)), math.floor(random(-127, 127))
      local count = countLights(walls, lamps, x + 0.5, y - 0.5)
      if count then
        tested, lit = tested + 1, lit + math.min(count, 1)
        if math.abs(looks.at(frame, x, y) - count * 60) > 8 then wrong = wrong + 1 end
      end
    end
    print(wrong, tested > 150, lit > 10, lit < tested)
  end
end
looks.run(scene(12, 30, 2, 1), scene(10, 200, 3, 1), scene(30, 25, 4, 1), scene(8, 90, 3, 30))

-- moai/anims.lua with lists of keys and a sprite batch.
local common = require "common"
local random, g = common.random, love.graphics
local image, quads = g.newImage("tiles.png"), {}
for i = 0, 15 do quads[i + 1] = g.newQuad(i % 4 * 16, math.floor(i / 4) * 16, 16, 16, 64, 64) end

local function curve(low, high, ease)
  local keys = { ease = ease }
  for key = 1, 8 do keys[key] = { time = (key - 1) / 4, value = math.floor(random(low, high)) } end
  return keys
end
local function sample(keys, time)
  local key = 1
  while key < #keys - 1 and keys[key + 1].time <= time do key = key + 1 end
  local from, to = keys[key], keys[key + 1]
  return from.value + (to.value - from.value) * keys.ease((time - from.time) / (to.time - from.time))
end
local height = curve(-280, 280, function(t) return t * t * (3 - 2 * t) end)
local angle, frames = curve(0, 360, function(t) return t end), curve(1, 17, function() return 0 end)
local batch, sprites = g.newSpriteBatch(image, 4000 * common.SCALE, "stream"), {}
for i = 1, 4000 * common.SCALE do sprites[i] = { x = random(-390, 390), speed = random(0.5, 2), time = 0 } end
return function()
  batch:clear()
  for _, s in ipairs(sprites) do
    s.time = (s.time + s.speed / 60) % 1.75
    local turn = math.rad(sample(angle, s.time))
    batch:add(quads[sample(frames, s.time)], s.x, sample(height, s.time), turn, 0.5, 0.5, 8, 8)
  end
  g.draw(batch)
end

-- moai/picking.lua with a spatial hash, and a sprite batch of what is in view.
local common = require "common"
local random, g = common.random, love.graphics
local image, quad = g.newImage("tiles.png"), g.newQuad(0, 0, 16, 16, 64, 64)
local floor, abs = math.floor, math.abs

local batch, sprites, cells = g.newSpriteBatch(image, 4000, "stream"), {}, {}
local hits, reach = 0, 1000 * math.sqrt(common.SCALE)
local function place(sprite)
  local key = floor(sprite.x / 32) * 4096 + floor(sprite.y / 32)
  if key == sprite.key then return end
  if sprite.key then cells[sprite.key][sprite] = nil end
  cells[key] = cells[key] or {}
  cells[key][sprite], sprite.key = true, key
end
local function topAt(x, y)
  local top
  for column = floor((x - 4) / 32), floor((x + 4) / 32) do
    for row = floor((y - 4) / 32), floor((y + 4) / 32) do
      for s in pairs(cells[column * 4096 + row] or {}) do
        if abs(s.x - x) <= 4 and abs(s.y - y) <= 4 and (not top or s.order > top.order) then top = s end
      end
    end
  end
  return top
end
for i = 1, 10000 * common.SCALE do
  sprites[i] = { x = random(-reach, reach), y = random(-reach, reach), order = i }
  place(sprites[i])
end
function common.check() return hits end
return function()
  for i = 1, #sprites / 10 do
    sprites[i].x = sprites[i].x + 1
    place(sprites[i])
  end
  for _ = 1, 2000 * common.SCALE do
    if topAt(random(-reach, reach), random(-reach, reach)) then hits = hits + 1 end
  end
  batch:clear()
  for _, s in ipairs(sprites) do
    if abs(s.x) < 404 and abs(s.y) < 304 then batch:add(quad, s.x, s.y, 0, 0.5, 0.5, 8, 8) end
  end
  g.draw(batch)
end

-- The sample's pictures, painted pixel by pixel so that it needs no image files.
local sea = require "sea"

-- `shade(u, v)` gives a premultiplied colour; u and v run from -1 to 1, with v upwards.
local function paint(width, height, pixelsPerUnit, shade)
  local columns, rows = math.floor(width * pixelsPerUnit), math.floor(height * pixelsPerUnit)
  local image = MOAIImage.new()
  image:init(columns, rows)
  for row = 0, rows - 1 do
    for column = 0, columns - 1 do
      image:setRGBA(column, row, shade((2 * column + 1) / columns - 1, 1 - (2 * row + 1) / rows))
    end
  end
  local texture = MOAITexture.new()
  texture:load(image)
  texture:setFilter(MOAITexture.GL_LINEAR)
  local deck = MOAIGfxQuad2D.new()
  deck:setTexture(texture)
  deck:setRect(-width / 2, -height / 2, width / 2, height / 2)
  return deck
end

local function clamp(value) return math.max(0, math.min(1, value)) end

-- How far a point is inside a swimmer seen from above, whose nose is at u = 1.
local function swimmer(u, v, girth)
  local along = clamp((u + 0.75) / 1.7)
  local body = girth * math.sin(math.pi * along ^ 1.4) - math.abs(v) - 0.03
  local tail = math.min((-0.5 - u) * girth * 2.2 - math.abs(v), 2 * (u + 0.8) + 0.7 * math.abs(v))
  return math.max(body, tail)
end

local art = {}

art.fish = paint(18, 9, 2, function(u, v)
  local cover = clamp(0.5 + swimmer(u, v, 0.7) * 6)
  local light = cover * (0.85 + 0.15 * u - 0.25 * math.abs(v))
  return light, light, light, cover
end)

art.shark = paint(92, 46, 2, function(u, v)
  local side = math.abs(v)
  local fin = math.min(0.62 - 0.62 * side - u, u - 0.2 + 0.16 * side) * 2
  local cover = clamp(0.5 + math.max(swimmer(u, v, 0.42), fin) * 24)
  local eye = clamp(3 - 60 * math.sqrt((2 * (u - 0.72)) ^ 2 + (side - 0.13) ^ 2))
  local light = cover * (1 - 0.6 * side) * (1 - eye)
  return 0.95 * light, 0.36 * light, 0.34 * light, cover
end)

art.water = paint(sea.WIDTH, sea.HEIGHT, 0.25, function(u, v)
  local slant = (u + 0.5) / (2.4 - v)
  local rays = (math.sin(slant * 23) + math.sin(slant * 37 + 1) + 2) * 0.045
  local light = clamp((v + 1) / 2) ^ 1.6 * (0.75 - 0.2 * math.abs(u + 0.3) + rays)
  return 0.01 + 0.04 * light, 0.06 + 0.34 * light, 0.15 + 0.38 * light, 1
end)

return art

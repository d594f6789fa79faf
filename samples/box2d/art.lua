-- Paints the sample's pictures: bevelled boxes and discs in grey, for props to tint.
local art = {}

local PIXELS_PER_UNIT = 2
local decks = {}

---@param value number
---@return number
local function clamp(value) return math.max(0, math.min(1, value)) end

---@param image MOAIImage
---@param halfWidth number
---@param halfHeight number
---@return MOAIGfxQuad2D
local function deckOf(image, halfWidth, halfHeight)
  local texture = MOAITexture.new()
  texture:load(image)
  texture:setFilter(MOAITexture.GL_LINEAR)
  local deck = MOAIGfxQuad2D.new()
  deck:setTexture(texture)
  deck:setRect(-halfWidth, -halfHeight, halfWidth, halfHeight)
  return deck
end

--- A box with round corners. When they meet it is a disc, and gets a spot to show its turning.
---@param width number
---@param height number
---@param radius number
---@return MOAIGfxQuad2D
function art.box(width, height, radius)
  local key = table.concat({ width, height, radius }, " ")
  if decks[key] then return decks[key] end
  local isDisc = width == 2 * radius and height == width
  local columns, rows = (width + 2) * PIXELS_PER_UNIT, (height + 2) * PIXELS_PER_UNIT
  local image = MOAIImage.new()
  image:init(columns, rows)
  for row = 0, rows - 1 do
    for column = 0, columns - 1 do
      local x, y = (column + 0.5 - columns / 2) / PIXELS_PER_UNIT, (row + 0.5 - rows / 2) / PIXELS_PER_UNIT
      local outX, outY = math.abs(x) - width / 2 + radius, math.abs(y) - height / 2 + radius
      local depth = radius - math.sqrt(math.max(outX, 0) ^ 2 + math.max(outY, 0) ^ 2)
        - math.min(math.max(outX, outY), 0)
      local shade = 0.7 + clamp(depth - 2) * (0.22 - 0.16 * y / height)
      if isDisc then shade = shade - 0.25 * clamp(radius / 4 - math.sqrt((x - radius / 2) ^ 2 + y ^ 2)) end
      local alpha = clamp(depth + 0.5)
      image:setRGBA(column, row, shade * alpha, shade * alpha, shade * alpha, alpha)
    end
  end
  decks[key] = deckOf(image, width / 2 + 1, height / 2 + 1)
  return decks[key]
end

--- An evening sky.
---@param width number
---@param height number
---@return MOAIGfxQuad2D
function art.sky(width, height)
  local rows = 64
  local image = MOAIImage.new()
  image:init(1, rows)
  for row = 0, rows - 1 do
    local glow = (row / rows) ^ 2.5
    image:setRGBA(0, row, 0.1 + 0.6 * glow, 0.12 + 0.27 * glow, 0.27 + 0.12 * glow, 1)
  end
  return deckOf(image, width / 2, height / 2)
end

return art

-- Textures, the sprite sheet and the font.
local art = {}

---The cells of the sprite sheet. There are three meteors.
---@enum Item
art.Item = {
  SHIP = 1, RAIDER = 2, METEOR = 3, STAR = 6, BOLT = 7, ORB = 8, SHARD = 9, HALO = 10, RING = 11, GLINT = 12,
}

---@param name string
---@return MOAITexture
function art.loadTexture(name)
  local texture = MOAITexture.new()
  texture:load("assets/" .. name .. ".png")
  texture:setFilter(MOAITexture.GL_LINEAR_MIPMAP_NEAREST, MOAITexture.GL_LINEAR)
  return texture
end

---Cells are one unit wide, so a scale is a size.
art.sheet = MOAITileDeck2D.new()
art.sheet:setTexture(art.loadTexture("sprites"))
art.sheet:setSize(4, 3)
art.sheet:setRect(-0.5, -0.5, 0.5, 0.5)

---@param layer MOAILayer2D
---@param item Item
---@param size number
---@return MOAIProp2D
function art.newSprite(layer, item, size)
  local prop = MOAIProp2D.new()
  prop:setDeck(art.sheet)
  prop:setIndex(item)
  prop:setScl(size, size)
  layer:insertProp(prop)
  return prop
end

---@param layer MOAILayer2D
---@param name string
---@param width number
---@param height number
---@return MOAIProp2D
function art.newPicture(layer, name, width, height)
  local deck = MOAIGfxQuad2D.new()
  deck:setTexture(art.loadTexture(name))
  deck:setRect(-width / 2, -height / 2, width / 2, height / 2)
  local prop = MOAIProp2D.new()
  prop:setDeck(deck)
  layer:insertProp(prop)
  return prop
end

local font = MOAIFont.new()
font:loadFromBMFont("assets/font.fnt", { art.loadTexture("font") })

---A line of text, in capitals, whose place is its centre or the end that it is aligned to.
---@param layer MOAILayer2D
---@param text string
---@param size number
---@param alignment integer? By default MOAITextBox.CENTER_JUSTIFY.
---@return MOAITextBox
function art.newLabel(layer, text, size, alignment)
  local WIDTH = 720
  alignment = alignment or MOAITextBox.CENTER_JUSTIFY
  local left = ({ [MOAITextBox.LEFT_JUSTIFY] = 0, [MOAITextBox.RIGHT_JUSTIFY] = -WIDTH })[alignment] or -WIDTH / 2
  local label = MOAITextBox.new()
  label:setFont(font)
  label:setTextSize(size)
  label:setRect(left, -size, left + WIDTH, size)
  label:setYFlip(true)
  label:setAlignment(alignment, MOAITextBox.CENTER_JUSTIFY)
  label:setString(text)
  layer:insertProp(label)
  return label
end

return art

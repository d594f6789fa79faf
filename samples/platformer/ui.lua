-- The look of the screens, which are 320 by 180 units about their centre.
local ui = { CREAM = "#fff6e4", GOLD = "#ffd23f", INK = "#1d1230" }

---@param layer MOAILayer2D
---@param text string
---@param x number
---@param y number
---@param style? { size?: number, color?: string, align?: string, width?: number }
---@return MOAILabel
function ui.addText(layer, text, x, y, style)
  style = style or {}
  return layer:addText(text, x, y, {
    size = style.size or 9, color = style.color or ui.CREAM, align = style.align, width = style.width, shadow = ui.INK,
  })
end

---@param layer MOAILayer2D
---@param clip string
---@param x number
---@param y number
---@return MOAIProp2D
function ui.addThing(layer, clip, x, y)
  local sprite = layer:addSprite("art/things.json", x, y)
  sprite:playClip(clip)
  return sprite
end

---A dark card with a golden rim.
---@param layer MOAILayer2D
---@param x number
---@param y number
---@param width number
---@param height number
function ui.addPanel(layer, x, y, width, height)
  layer:addRect(x, y, width, height, ui.INK .. "d8")
  for side = -1, 1, 2 do
    layer:addRect(x, y + side * (height + 1) / 2, width, 1, "#dc9c5c")
    layer:addRect(x + side * (width + 1) / 2, y, 1, height, "#dc9c5c")
  end
end

---Swells a prop and lets it settle.
---@param prop MOAIProp2D|MOAILabel
function ui.pop(prop)
  prop:addScl(0.4, 0.4)
  prop:moveScl(-0.4, -0.4, 0.25, MOAIEaseType.EASE_IN)
end

---@param from number
---@param to number
local function fade(from, to)
  local curtain = MOAIRenderMgr.addLayer():addRect(0, 0, 320, 180)
  curtain:setColor(0, 0, 0, from)
  MOAICoroutine.blockOnAction(curtain:seekColor(0, 0, 0, to, 0.35, MOAIEaseType.LINEAR))
end

---Returns at once.
function ui.fadeIn() MOAICoroutine.spawn(MOAICoroutine.callInScope, fade, 1, 0) end

---Returns when all is black, which it stays until the current scope ends.
function ui.fadeOut() fade(0, 1) end

return ui

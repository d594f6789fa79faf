-- A column of choices.
local controls, language, ui = require("controls"), require("language"), require("ui")

---@class MenuItem
---@field key string names the item's text
---@field value? fun(): string what a setting stands at
---@field change? fun() works a setting, and leaves the menu open

---@class MenuOptions
---@field x? number
---@field y number
---@field width? number
---@field selected? string the key of the item that the cursor starts on
---@field back? string what the back button chooses

local ROW = 14

---@param item MenuItem
---@return string
local function describe(item)
  return language.say(item.key, item.value and item.value())
end

---@param items MenuItem[]
---@param options MenuOptions
---@return string key
local function run(items, options)
  local layer, x, width = MOAIRenderMgr.addLayer(), options.x or 0, options.width or 104
  local top, selected = options.y + (#items - 1) * ROW / 2, 1
  ui.addPanel(layer, x, options.y, width, #items * ROW + 8)
  local bar = layer:addRect(0, 0, width - 8, ROW - 1, "#cc503f")
  local cursor = ui.addThing(layer, "firefly", x - language.direction * (width / 2 - 8), 0)
  cursor:setAttrLink(MOAITransform.ATTR_Y_LOC, bar)
  local labels = {}
  for row, item in ipairs(items) do
    labels[row] = ui.addText(layer, describe(item), x, top - (row - 1) * ROW)
    if item.key == options.selected then selected = row end
  end

  while true do
    bar:setLoc(x, top - (selected - 1) * ROW)
    bar:teleport()
    coroutine.yield()
    local step, item = controls.down:down() and 1 or controls.up:down() and -1, items[selected]
    if step then
      selected = (selected + step - 1) % #items + 1
      MOAIUntzSystem.playSound("sounds/select.ogg")
    elseif controls.confirm:down() then
      if not item.change then return item.key end
      item.change()
      labels[selected]:setString(describe(item))
      MOAIUntzSystem.playSound("sounds/confirm.ogg")
    elseif options.back and controls.back:down() then
      return options.back
    end
  end
end

---Returns the key of the item that is chosen.
---@param items MenuItem[]
---@param options MenuOptions
---@return string key
return function(items, options)
  local key = MOAICoroutine.callInScope(run, items, options)
  MOAIUntzSystem.playSound("sounds/confirm.ogg")
  return key
end

-- A widget of the game's own: a row of five lamps, which every kind of input can set.
local LAMPS = 5

---@param panel MOAIPanel
---@param value integer
---@return MOAIWidget
return function(panel, value)
  local function draw(self, width, height)
    for lamp = 1, LAMPS do
      local x = (lamp - 0.5) * width / LAMPS - width / 2
      self:drawBox(x, 0, height / 2, height / 2, lamp <= self.rating and "accent" or "line", height)
    end
  end
  local function command(self, name)
    local step = name == "right" and 1 or name == "left" and -1
    if step then self.rating = math.max(1, math.min(LAMPS, self.rating + step)) end
    return step
  end
  local function point(self, phase, x)
    if phase == "cancel" then return end
    self.rating = math.max(1, math.min(LAMPS, math.ceil((x / self:getSize() + 0.5) * LAMPS)))
  end
  local widget = panel:addWidget(MOAIWidget.new(), {
    id = "rating", style = "row", width = "8em", onDraw = draw, onCommand = command, onPointer = point,
  })
  widget.rating = value
  return widget
end

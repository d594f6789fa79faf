-- Rows, columns, grids and anchors, in a window whose pixels are units.
-- origin: decided
-- frames: 5
MOAISim.openWindow("case", 400, 200)
local layer = MOAIRenderMgr.addLayer()

local function show(name, options, ...)
  options.style, options.margin = "plain", options.margin or 0
  options.anchor, options.gap = options.anchor or "topLeft", options.gap or 0
  local panel = layer:addPanel(options)
  for _, child in ipairs { ... } do
    child.minWidth, child.minHeight = child.minWidth or 20, child.minHeight or 10
    panel:addPanel(child)
  end
  for _, child in ipairs(panel:getChildren()) do
    name = name .. (" | %.0f %.0f %.0f %.0f"):format(child:getWindowRect()):gsub("%-0", "0")
  end
  print(name)
  panel:destroy()
end

show("column", { gap = 4, padding = { 1, 2 } }, {}, { minWidth = 50 })
show("align", { align = "end", width = 100 }, {}, { alignSelf = "center" })
show("grow", { direction = "row", width = 160 }, { grow = 1 }, { grow = 3 }, {})
show("limit", { direction = "row", width = 160 }, { grow = 1, maxWidth = 30 }, { grow = 1 })
show("between", { direction = "row", width = 100, justify = "between" }, {}, {})
show("grid", { columns = 2, gap = 2 }, {}, { minWidth = 30 }, { minHeight = 16 })
show("corner", { anchor = "bottomRight", margin = 5 }, {})
show("fill", { anchor = "fill", margin = 10 }, {}, { grow = 1 })
show("mirrored", { direction = "row", rightToLeft = true }, {}, { minWidth = 30 })

local menu = layer:addPanel { anchor = "topRight", margin = 0, maxWidth = 120 }
local label, button = menu:addLabel("Short"), menu:addButton("Play")
local _, oneLine = label:getSize()
label:setText("A text that is too long for one line of the panel")
print("wraps", select(2, label:getSize()) >= 2 * oneLine, menu:getSize() <= 120)
label:setVisible(false)
print("closes the gap", select(2, button:getWindowRect()) < oneLine)
local before = menu:getSize()
local strings = MOAITextBundle.new()
local file = assert(io.open("de.po", "w"))
file:write('msgid "Play"\nmsgstr "Spiel starten"\n')
file:close()
strings:load("de.po")
MOAIWidget.setLanguage(strings)
print("follows a translation", menu:getSize() > before, menu:find("Spiel starten") == button)

MOAICoroutine.spawn(function()
  local sprite = layer:addRect(0, 0, 1, 1)
  sprite:setParent(button)
  MOAIRenderMgr.getViewport():setFit(800, 400)
  coroutine.yield()
  coroutine.yield()
  local left, _, right = button:getWindowRect()
  local offCenter = layer:worldToWnd(sprite:getWorldLoc()) - (left + right) / 2
  print("follows the view", select(3, menu:getWindowRect()), offCenter)
end)

-- origin: decided
-- frames: 4
-- stderr: unknown option "colour"; the options are size, color
local canvas = require "support.canvas"
MOAISim.openWindow("case", 64, 64)
local layer = MOAIRenderMgr.addLayer()

local function sides(label)
  label:forceUpdate()
  local left, bottom, _, right, top = label:getWorldBounds()
  local width, height = label:measure()
  label:destroy()
  return ("%.2f %.2f %.2f %.2f"):format(left / width, right / width, bottom / height, top / height)
end
for _, align in ipairs({ "left", "center", "right" }) do
  local style = { align = align }
  print(align, sides(layer:addText("Fox", 0, 0, style)), sides(layer:addText("ثعلب", 0, 0, style)))
end

local function measure(text, style) return layer:addText(text, 1000, 0, style):measure() end
print("tags are text", measure("<c:f00>a</>") > 5 * measure("a"))
print("size", math.floor(measure("MMMM", { size = 48 }) / measure("MMMM") + 0.5))
local _, oneLine = measure("one two")
print("lines", select(2, measure("one two", { width = 60 })) / oneLine)
print("refused", layer:addText("a", 0, 0, { colour = "#fff" }), layer:addText("a", 0, 0, { align = "middle" }),
  layer:addText("a", 0, 0, { size = "big" }), layer:addText("a", 0, 0, { font = layer }))

layer:addText("▀", 0, 0, { size = 40, color = "#f00", shadow = "#00f" })
MOAICoroutine.spawn(function()
  local frame, column = canvas.nextFrame(), ""
  for y = 0, 63 do column = column .. canvas.colorAt(frame, 32, y) end
  print("upright, over its shadow", column:find("^%.+r+b+%.+$") ~= nil, column:find("b") < 40)
end)

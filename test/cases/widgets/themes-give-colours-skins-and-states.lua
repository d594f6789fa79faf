-- origin: decided
-- frames: 90
local canvas = require "support.canvas"
MOAISim.openWindow("case", 64, 64)
MOAIGfxDevice.getFrameBuffer():setClearColor(0, 0, 0, 1)

local function look(name, ...)
  local frame, points = canvas.nextFrame(), { ... }
  for index = 1, #points, 2 do
    name = name .. (" %.1f,%.1f,%.1f"):format(frame:getRGBA(points[index], points[index + 1]))
  end
  print(name)
end

MOAICoroutine.spawn(function()
  local image, skin = MOAIImage.new(), MOAITexture.new()
  image:init(6, 6)
  image:fillRect(0, 0, 6, 6, 0, 1, 0, 1)
  image:fillRect(0, 0, 2, 2, 1, 0, 0, 1)
  image:fillRect(2, 2, 4, 4, 0, 0, 1, 1)
  skin:load(image)
  local panel = MOAIRenderMgr.addLayer():addPanel { anchor = "fill", margin = 0, padding = 16, autoFocus = false }
  local button = panel:addButton("", { grow = 1 })

  MOAIWidget.setTheme {
    transition = 0, colors = { control = "#f00" },
    panel = { color = "#00f", radius = 16, outline = "#fff", outlineWidth = 2 },
    button = { disabled = { color = "#0f0" } }, styles = { gold = { base = "button", color = "#ff0" } },
  }
  look("corner, outline, fill, button", 1, 1, 32, 1, 32, 2, 32, 32)
  button:set { enabled = false }
  look("disabled", 32, 32)
  button:set { enabled = true, style = "gold" }
  look("a style", 32, 32)
  panel:setColor(0.4, 0.4, 0.4, 0.4)
  button:setLoc(0, -16)
  look("faded and moved", 32, 20)
  panel:setColor(1, 1, 1, 1)
  MOAIWidget.setTheme { panel = { image = skin, border = 2, imageScale = 3 } }
  look("nine-patch", 5, 5, 6, 5, 5, 6, 6, 6, 60, 60)

  local file = assert(io.open("theme.json", "wb"))
  file:write('\239\187\191// A comment\r\n{ "panel": { "color": [1, 0, 1], }, }')
  file:close()
  panel:set { theme = "theme.json" }
  look("a file", 8, 8)

  panel:destroy()
  MOAIWidget.setTheme { fadeIn = 0.5, tooltipDelay = 0.6, panel = { color = "#fff" }, tooltip = { color = "#0f0" } }
  MOAIRenderMgr.addLayer():addPanel { anchor = "top", size = 8, padding = 0, margin = 0 }
    :addButton("", { tooltip = "i", width = 40, height = 20, style = "plain" })
  MOAICoroutine.wait(0.25)
  look("fading in, no tooltip", 32, 10, 29, 28)
  MOAICoroutine.wait(0.5)
  look("then both", 32, 10, 29, 28)
end)

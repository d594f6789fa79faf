-- Style colours, highlights and debug lines need no new layout.
-- frames: 60
-- origin: decided
local canvas = require "support.canvas"
local nextFrame = canvas.nextFrame
local layer = canvas.open(true)
local white = MOAIImage.new()
white:init(32, 16)
white:fillRect(0, 0, 32, 16, 1, 1, 1, 1)
local texture = MOAITexture.new()
texture:load(white)
local font, box = MOAIFont.new(), MOAITextBox.new()
font:loadFromBMFont("assets/blocks.fnt", { texture })
box:setFont(font)
box:setRect(0, 0, 50, 40)
box:setString("AAAA")
layer:insertProp(box)
local function letterAt(image, x, y)
  local r, g, b = image:getRGBA(x, y)
  return ("-rgybmcw"):sub(1 + r + 2 * g + 4 * b):sub(1, 1)
end
local function show(label)
  local image, seen = nextFrame(), ""
  for x = 4, 28, 8 do seen = seen .. letterAt(image, x, 4) end
  print(label, seen)
end
MOAICoroutine.new():run(function()
  show("plain")
  box:getStyle():setColor(0, 0, 1)
  show("style")
  box:setHighlight(-5, 1e9, 1, 0, 0)
  box:setHighlight(2, 2, 0, 1, 0)
  show("highlights")
  box:setHighlight(3, 2)
  show("cleared range")
  box:setString("AAAA")
  show("same string")

  box:setReveal(0)
  box:setLoc(4.5, 4.5)
  MOAIDebugLines.setStyle(MOAIDebugLines.TEXT_BOX, 1, 1, 0, 0)
  MOAIDebugLines.setStyle(MOAIDebugLines.TEXT_BOX_BASELINES, 1, 0, 1, 0)
  MOAIDebugLines.setStyle(MOAIDebugLines.TEXT_BOX_LAYOUT, 1, 0, 0, 1)
  local image = nextFrame()
  print("frame, baseline, line", letterAt(image, 20, 44), letterAt(image, 20, 13), letterAt(image, 20, 16))
end)

-- An outline is as wide as it is told at any zoom, takes only the text's alpha, and does not end the batch.
-- frames: 120
local canvas = require "support.canvas"
local lettering = require "support.lettering"
local layer, viewport = canvas.open()
local BLOCK = "\226\150\136"

-- Prints the colours along the middle row, as runs.
local function scan(title)
  local frame, runs, last, count = canvas.nextFrame(), {}, nil, 0
  for x = 0, 63 do
    local color = canvas.colorAt(frame, x, 32)
    if last and color ~= last then runs[#runs + 1], count = last == "b" and "b" .. count or last, 0 end
    last, count = color, count + 1
  end
  print(title, table.concat(runs, " "))
end

local function countCalls(title, text, style)
  layer:clear()
  for i = 1, 4 do layer:addText(text, 0, i, style) end
  canvas.nextFrame()
  local atFirst = MOAIRenderMgr.getPerformanceDrawCount()
  for _ = 1, 8 do canvas.nextFrame() end
  print(title, atFirst, MOAIRenderMgr.getPerformanceDrawCount())
end

MOAICoroutine.spawn(function()
  local label = layer:addText(BLOCK, 0, 0, { size = 20, color = "#f00", outline = "#00f", outlineWidth = 3 })
  scan("three units")
  viewport:setScale(32, 32)
  scan("at twice the zoom")
  viewport:setScale(64, 64)
  label:setOutline("#00f", 0.1)
  scan("at least a pixel")
  label:setOutline()
  scan("removed")
  local narrow = select(4, label:getBounds())
  label:setOutline("#00f", 4)
  print("the bounds grow by", select(4, label:getBounds()) - narrow)
  print("opaque", canvas.colorAt(canvas.nextFrame(), 32, 32), canvas.colorAt(canvas.nextFrame(), 22, 32))
  label:setColor(0, 0, 0, 0)
  print("faded", canvas.colorAt(canvas.nextFrame(), 32, 32), canvas.colorAt(canvas.nextFrame(), 22, 32))

  local blocks = MOAIFont.new()
  blocks:loadFromBMFont("assets/blocks.fnt")
  MOAIInputMgr.bindButton("jump", "space")
  local words = ("ABC "):rep(12)
  countCalls("outline and shadow", words, { outline = "#000", shadow = "#000", shadowBlur = 3 })
  countCalls("a bitmap font's", words, { font = blocks, outline = "#000" })
  countCalls("effects and key caps", words .. "<wave>a<action:jump></>" .. words, { markup = true, outline = "#000" })

  local image, texture = MOAIImage.new(), MOAITexture.new()
  image:load("assets/blocks.png")
  texture:load(image)
  blocks:loadFromBMFont("assets/blocks.fnt", { texture })
  layer:clear()
  print(lettering.logOf(function()
    layer:addText("A", 0, 0, { font = blocks, outline = "#000" })
    canvas.nextFrame()
  end))
end)

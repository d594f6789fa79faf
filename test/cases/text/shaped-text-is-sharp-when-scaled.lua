-- frames: 6
local canvas = require "support.canvas"
local layer, viewport = canvas.open()
viewport:setFit(8, 8)
MOAIGfxDevice.getFrameBuffer():setClearColor(0, 0, 0, 1)
local box = MOAITextBox.new()
box:setFont(MOAIFont.getDefault())
box:setTextSize(6)
box:setRect(-4, -4, 4, 4)
box:setYFlip(true)
box:setString("H")
layer:insertProp(box)

-- Of the pixels that the letter touches, the share that it covers wholly.
local function getSolidShare()
  local image, touched, solid = canvas.nextFrame(), 0, 0
  for pixel = 0, 64 * 64 - 1 do
    local red = image:getRGBA(pixel % 64, math.floor(pixel / 64))
    touched, solid = touched + (red > 0.05 and 1 or 0), solid + (red > 0.95 and 1 or 0)
  end
  return solid / touched
end

MOAICoroutine.new():run(function()
  print(getSolidShare() < 0.2)
  box:setShaping(true)
  print(getSolidShare() > 0.6)
end)

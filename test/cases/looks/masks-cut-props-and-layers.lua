-- A round mask, an inverted one, text as a mask, a soft mask, and a masked layer with a masked prop in it.
-- origin: decided
-- frames: 3
-- image: 0.01
local looks = require "support.looks"
MOAISim.openWindow("case", 400, 200)
MOAIGfxDevice.getFrameBuffer():setClearColor(0.1, 0.1, 0.2, 1)
local checks = looks.texture(90, 90, function(x, y)
  return x / 90, (math.floor(x / 10) + math.floor(y / 10)) % 2 * 0.6 + 0.2, y / 90, 1
end)
local ramp = looks.texture(90, 90, function(x) return 0, 0, 0, x / 89 end)
local layer = MOAIRenderMgr.addLayer()
layer:addSprite(checks, -150, 50):setMask(layer:addCircle(-150, 50, 42))
layer:addSprite(checks, -50, 50):setMask(layer:addCircle(-50, 50, 30), true)
layer:addSprite(checks, 50, 50):setMask(layer:addText("&", 50, 50, { size = 110 }))
layer:addSprite(checks, 150, 50):setMask(layer:addSprite(ramp, 150, 50))

local camera = MOAICamera2D.new()
camera:setLoc(1000, 50)
local inside = MOAIRenderMgr.addCanvas():addLayer(camera)
for i = -2, 2 do inside:addSprite(checks, 1000 + i * 90, 0) end
inside:addRect(1000, 0, 60, 200, "#fff"):setMask(inside:addCircle(1000, 0, 50))
inside:setMask(inside:addPolygon({ 810, 0, 1000, -40, 1190, 0, 1000, 40 }))

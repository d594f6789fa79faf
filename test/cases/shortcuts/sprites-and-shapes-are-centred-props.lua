-- origin: decided
-- frames: 4
-- tolerance: 0.02
-- stderr: "#12" is not a colour
local canvas = require "support.canvas"
MOAISim.openWindow("case", 64, 64)
local layer = MOAIRenderMgr.addLayer()

local picture = layer:addSprite("assets/quad.png", 100, 0)
print(picture:getClassName(), picture:getLoc())
print("as large as its file", picture:getRect())
print("refused", layer:addSprite("missing.png"), layer:addSprite("assets/tone.wav"), layer:addRect(0, 0, 1, 1, "#12"))
local deck = MOAIGfxQuad2D.new()
deck:setRect(0, 0, 3, 4)
print("a deck as it is", layer:addSprite(deck, 100, 0):getRect())

layer:addSprite(canvas.stripes({ 1, 0, 0 }, { 0, 0, 1 }), -16, 16):setScl(8, 8)
local rect = layer:addRect(16, 16, 20, 10, "#0f0")
local circle = layer:addCircle(-16, -16, 10, "#ff8000")
layer:addRect(16, -16, 8, 8, "#ffffff80")

print("apart", rect:overlaps(circle), rect:distanceTo(circle))
local probe = layer:addRect(0, 0, 2, 2, "#0000")
probe:setLoc(25, 20)
print("with no wait for an update", probe:overlaps(rect), probe:distanceTo(rect))
probe:destroy()
print("destroyed", probe:overlaps(rect))

MOAICoroutine.spawn(function()
  local frame = canvas.nextFrame()
  local function show(name, x, y) print(name, ("%.2f %.2f %.2f"):format(frame:getRGBA(32 + x, 32 - y))) end
  show("texture's left", -20, 16)
  show("texture's right", -12, 16)
  show("rectangle", 24, 19)
  show("past it", 24, 23)
  show("circle", -16, -8)
  show("its corner", -25, -7)
  show("half clear", 16, -16)
end)

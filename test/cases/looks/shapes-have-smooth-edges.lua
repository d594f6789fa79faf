-- Joins and caps, half transparent so that any overlap shows; polygons; rounded rectangles; thin lines; a trail.
-- origin: decided
-- frames: 30
-- image: 0.01
MOAISim.openWindow("case", 480, 320)
MOAIGfxDevice.getFrameBuffer():setClearColor(0.1, 0.1, 0.15, 1)
local layer = MOAIRenderMgr.addLayer()
for i, style in ipairs({ { "round", "round" }, { "miter", "square" }, { "bevel", "butt" } }) do
  layer:addLine({ 0, 0, 30, 60, 60, 0, 110, 20 }, "#ffffff99", { width = 16, join = style[1], cap = style[2] })
    :setLoc(i * 155 - 370, 75)
end

local star = {}
for i = 0, 9 do
  local reach = i % 2 == 0 and 45 or 18
  star[2 * i + 1], star[2 * i + 2] = reach * math.sin(i * math.pi / 5), reach * math.cos(i * math.pi / 5)
end
layer:addPolygon(star, "#fc3c"):setLoc(-185, 0)
layer:addLine(star, "#48c", { width = 3, closed = true, join = "miter" }):setLoc(-90, 0)
layer:addRoundedRect(10, 0, 80, 56, 14, "#e55")
layer:addRoundedRect(105, 0, 80, 56, 100, "#5e9", { width = 4 }):setRot(20)
local zoomed = layer:addRoundedRect(195, 0, 2, 2, 0.6, "#a7f")
zoomed:setScl(30, 30)

for i = 1, 8 do layer:addLine({ i * 18 - 235, -140, i * 22 - 225, -70 }, "#fff", { width = i / 4 }) end

local comet = layer:addCircle(0, -100, 8, "#fff")
layer:addTrail(comet, "#4cf", { width = 16, seconds = 0.4 })
MOAICoroutine.spawn(function()
  for step = 1, 100 do
    comet:setLoc(step * 7, -105 + 30 * math.sin(step / 4))
    coroutine.yield()
  end
end)

-- origin: decided
-- frames: 200
local looks = require "support.looks"
local random = looks.chance(1)
MOAISim.openWindow("case", 128, 128)

looks.run(function()
  -- A polygon's pixels, with the edges' shares, add up to its area. Overlapping triangles would add more.
  local layer, worst = MOAIRenderMgr.addLayer(), 0
  local shape = layer:addPolygon({}, "#ffffff80")
  for round = 1, 12 do
    local points, count, area = {}, 4 + round, 0
    for i = 1, count do
      local angle, reach = (round % 2 - 0.5) * 4 * math.pi * i / count, random(20, 60)
      points[2 * i - 1], points[2 * i] = reach * math.cos(angle), reach * math.sin(angle)
    end
    for i = 1, count do
      local j = i % count + 1
      area = area + (points[2 * i - 1] * points[2 * j] - points[2 * j - 1] * points[2 * i]) / 2
    end
    shape:setPoints(points)
    local frame, sum = looks.frame(), 0
    for i = 0, 128 * 128 - 1 do sum = sum + frame:getRGBA(i % 128, math.floor(i / 128)) * 255 / 128 end
    worst = math.max(worst, math.abs(sum / math.abs(area) - 1))
  end
  print("areas are right", worst < 0.01)

  looks.refusal(layer.addPolygon, layer, { 0, 0, 9, 9, 9, 0, 0, 9 })
  looks.refusal(layer.addPolygon, layer, { 0, 0, 9 })
  looks.refusal(layer.addLine, layer, { 0, 0, 9, 0 / 0 })
  looks.refusal(layer.addLine, layer, { 0, 0, 9, 9 }, "#fff", { join = "mitre" })
  looks.refusal(layer.addLine, layer, { 0, 0, 0, 0, 9, 9, 0, 0 }, { 1, 0, 0 }, { closed = true })
  looks.refusal(MOAIRenderMgr.addCanvas, 320)
  looks.refusal(MOAIRenderMgr.transition, "swirl")
end, function()
  local layer = MOAIRenderMgr.addLayer()
  local bullet = layer:addRect(-50, 0, 2, 2)
  local trail = layer:addTrail(bullet, "#f00", { seconds = 0.5 })
  MOAICoroutine.blockOnAction(bullet:moveLoc(50, 0, 0.1))
  print("behind it", looks.at(looks.frame(), -25, 0) > 100)
  bullet:setLoc(0, 50)
  trail:reset()
  print("after a jump", looks.at(looks.frame(), 0, 25) == 0)
  MOAICoroutine.blockOnAction(bullet:moveLoc(50, 0, 0.1))
  bullet:destroy()
  print("it outlasts its prop", looks.at(looks.frame(), 25, 50) > 100)
  MOAICoroutine.blockOnAction(trail)
  print("and then leaves", layer:getPartition():propList() == nil)
end)

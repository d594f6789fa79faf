-- Shapes whose area or inertia is lost to rounding still give a body that falls.
-- frames: 62
-- tolerance: 0.01
-- origin: decided
local world = MOAIBox2DWorld.new():start()
world:setGravity(0, -10)
local builders = {
  { "flat", function(body) return body:addRect(0, 0, 0, 1) end },
  { "speck", function(body) return body:addRect(0, 0, 1e-4, 1e-4) end },
  { "far from its origin", function(body) return body:addCircle(50000, 0, 1) end },
}
for i, builder in ipairs(builders) do
  builder.body = world:addBody(MOAIBox2DBody.DYNAMIC, i * 10, 0)
  builder[2](builder.body):setDensity(1)
  builder.body:resetMassData()
end
local body = world:addBody(MOAIBox2DBody.DYNAMIC)
body:setMassData(2, 10, 3, 4)
body:applyAngularImpulse(5)
print("inertia below the centre's", body:getAngularVelocity())
world:setUnitsToMeters(0.1)
print("line, scaled", select("#", body:addPolygon({ 0, 0, 1, 3, 2, 6, 7, 21 })))
world:setUnitsToMeters(1)
MOAICoroutine.new():run(function()
  for _ = 1, 60 do coroutine.yield() end
  for _, builder in ipairs(builders) do
    print(builder[1], builder.body:getMass(), builder.body:getLinearVelocity())
  end
end)

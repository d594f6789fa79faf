-- A sensor crossing a chain gets one BEGIN and one END, and the tip of an open chain blocks.
-- frames: 70
-- origin: decided
local world = MOAIBox2DWorld.new():start()
local ground = world:addBody(MOAIBox2DBody.STATIC)
ground:addChain({ -5, 0, 5, 0, 5, 0, 5.001, 0 })
local function mover(x, y, vx, vy)
  local body = world:addBody(MOAIBox2DBody.DYNAMIC, x, y)
  body:setLinearVelocity(vx, vy)
  return body
end
local sensor = mover(0, 2, 0, -4):addCircle(0, 0, 0.5)
sensor:setSensor()
sensor:setCollisionHandler(function(phase) print("phase", phase) end)
local ball, box = mover(7, 0.01, -4, 0), mover(-7, 0.2, 4, 0)
ball:addCircle(0, 0, 1)
box:addRect(-1, -1, 1, 1)
print("short loop", select("#", ground:addChain({ 0, 9, 1, 9, 0, 9 }, true)))
print("loop closed by hand", ground:addChain({ 0, 9, 1, 9, 1, 10, 0, 9 }, true) ~= nil)
print("spare point", #ground:addEdges({ 0, 20, 1, 20, 2, 20, 2, 20, 3, 20 }))
MOAICoroutine.new():run(function()
  for _ = 1, 60 do coroutine.yield() end
  print("stopped", ball:getPosition() > 5.9, box:getPosition() < -5.9)
end)

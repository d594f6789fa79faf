-- frames: 12
-- origin: decided
local STATIC, DYNAMIC = MOAIBox2DBody.STATIC, MOAIBox2DBody.DYNAMIC
local worlds, bodies = {}, {}
for index = 1, 3 do worlds[index] = MOAIBox2DWorld.new():start() end

worlds[1]:addBody(STATIC):addRect(-1, -1e-20, 1, 1e-20)
bodies[1] = worlds[1]:addBody(DYNAMIC, 0.3, 0)
bodies[1]:addCircle(0, 0, 0.5)

worlds[2]:addBody(STATIC):addEdges { -1, -1e-20, 1, 1e-20 }
bodies[2] = worlds[2]:addBody(DYNAMIC, 0.3, 0)
local tiny, halfInHandler = 1e-310, nil
bodies[2]:addRect(-0.5, 0, 0.5, 1):setCollisionHandler(function() halfInHandler = tiny / 2 end)

worlds[3]:addBody(STATIC):addChain { -2, 0, 2, 0 }
bodies[3] = worlds[3]:addBody(DYNAMIC)
bodies[3]:addPolygon { -1, 0, 1, 0, 0, 1 }
bodies[3]:setTransform(-0.9, 3.01604e-23, 1.06714e-20)

MOAICoroutine.new():run(function()
  for _ = 1, 5 do coroutine.yield() end
  for index, body in ipairs(bodies) do
    print(worlds[index]:isActive(), "pushed out", math.abs(select(2, body:getPosition())) > 0.001)
  end
  print("scripts keep their denormals", halfInHandler > 0, tiny / 2 > 0)
end)

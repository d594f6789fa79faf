-- A world keeps its objects and their fields; they do not keep the world.
-- frames: 10
-- origin: decided
local world = MOAIBox2DWorld.new()
world:addBody(MOAIBox2DBody.STATIC):addCircle(0, 0, 1).name = "kept"
local body = world:addBody(MOAIBox2DBody.DYNAMIC, 7, 8)
local fixture = body:addChain({ 0, 0, 1, 1 })
local joint = world:addWeldJoint(body, world:addBody(MOAIBox2DBody.DYNAMIC), 0, 0)
local function collect()
  for _ = 1, 3 do
    MOAISim.forceGC()
    coroutine.yield()
  end
end
MOAICoroutine.new():run(function()
  collect()
  print(select(4, world:getRayCast(-5, 0, 5, 0)).name)
  world = nil
  collect()
  print(select("#", body:getPosition()), select("#", fixture:getBody()), select("#", joint:getBodyA()))
  body:destroy()
  body:forceUpdate()
  print(body:getWorldLoc())
end)

-- A space keeps its contents and their bodies; what outlives a collected space can join another.
-- frames: 50
-- origin: decided
local function collect()
  for _ = 1, 10 do
    MOAISim.forceGC()
    coroutine.yield()
  end
end
local space = MOAICpSpace.new():start()
space:setGravity(0, -60)
space:setSleepTimeThreshold(0.05)
local ground, survivor = MOAICpBody.newStatic(), MOAICpBody.new()
local floor = ground:addRect(-50, -10, 50, 0)
space:insertPrim(floor)
local collected = false
do
  local body = MOAICpBody.new()
  body.name = "kept"
  body:setPos(0, 4.95)
  body:setFinalizer(function() collected = true end)
  for _, prim in ipairs({ body:addCircle(5), body, survivor }) do space:insertPrim(prim) end
  space:insertPrim(MOAICpConstraint.newRotaryLimitJoint(ground, body, 0, 0))
end
MOAICoroutine.new():run(function()
  collect()
  print(space:shapeForPoint(0, 5):getBody().name, collected)
  space:stop()
  space = nil
  collect()
  print(collected, survivor:isRogue())
  local another = MOAICpSpace.new():start()
  survivor:setPos(0, 0.5)
  survivor:setVel(0, -1)
  for _, prim in ipairs({ floor, survivor, survivor:addCircle(1) }) do another:insertPrim(prim) end
  collect()
  print(survivor:getVel())
end)

-- Insertion and removal in a handler wait for the end of the step; an error there stops nothing.
-- frames: 10
-- exit: 1
-- stderr: handler mistake
-- origin: decided
local S = MOAICpSpace
local space, other = S.new():start(), S.new()
local wall = space:getStaticBody():addRect(0, -10, 10, 10)
space:insertPrim(wall)
local body, late = MOAICpBody.new(2, MOAICp.INFINITY), MOAICpBody.new()
local shape = body:addCircle(5)
shape:setType(1)
body:setPos(-4.95, 0)
body:setVel(3, 0)
space:insertPrim(shape)
space:insertPrim(body)
local kept
space:setCollisionHandler(0, 1, S.POST_SOLVE + S.SEPARATE, function(phase, a, b, arbiter)
  kept = arbiter
  if phase == S.SEPARATE then
    print("separate", a == wall, b == shape, arbiter:countContacts())
    space:removePrim(wall)
    error("handler mistake")
  end
  print("impulse along the normal", arbiter:getContactNormal(0), arbiter:getTotalImpulse())
  print("no such contact", select("#", arbiter:getContactPoint(1)))
  space:insertPrim(late)
  other:insertPrim(body)
  body:setMass(MOAICp.INFINITY)
  print("waiting", late:isRogue(), space:shapeForPoint(-5, 0) == shape)
end)
MOAICoroutine.new():run(function()
  for _ = 1, 3 do coroutine.yield() end
  print("done", late:isRogue(), select("#", space:shapeListForRect(-20, -20, 20, 20)))
  other:insertPrim(shape)
  print("moved", other:shapeForPoint(-5, 0) == shape, kept:countContacts(), kept:isFirstContact())
end)

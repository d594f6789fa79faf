-- A spring too stiff for the step overflows; bodies that share its ground go on.
-- frames: 130
-- tolerance: 0.15
-- stderr: overflowed
-- origin: decided
local space = MOAICpSpace.new():start()
space:setGravity(0, -60)
local ground = space:getStaticBody()
space:insertPrim(ground:addRect(90, -10, 110, 0))
local victim, bystander = MOAICpBody.new(1e-25, 1), MOAICpBody.new(1, 1)
victim:setPos(0, -10)
bystander:setPos(100, 5)
local spring = MOAICpConstraint.newDampedSpring(ground, victim, 0, 0, 0, 0, 1, 1e29, 0)
for _, prim in ipairs({ victim, bystander, bystander:addCircle(5), spring }) do space:insertPrim(prim) end
MOAICoroutine.new():run(function()
  for _ = 1, 60 do coroutine.yield() end
  space:removePrim(spring)
  for _ = 1, 60 do coroutine.yield() end
  print("victim", victim:getVel())
  print("bystander", bystander:getPos())
end)

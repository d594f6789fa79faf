-- origin: decided
-- frames: 2
local function newFlock(behavior, agents)
  local flock = MOAIFlock.new():start()
  flock:setRadius(10)
  flock:setAcceleration(60) -- a step adds the steering itself to the velocity
  if behavior then flock:addBehavior(behavior) end
  for index, motion in ipairs(agents) do
    flock[index] = MOAITransform2D.new()
    flock[index]:setLoc(motion[1], motion[2])
    flock:addAgent(flock[index], motion[3], motion[4])
  end
  return flock
end
local pair = { { 0, 0 }, { 5, 0, 0, 50 }, { 500, 0 } }
local flocks = {}
for index, name in ipairs { "SEPARATE", "ALIGN", "COHERE", "FLEE", "CHASE" } do
  flocks[index] = newFlock(MOAIFlock[name], pair)
  flocks[index].name = name
  flocks[index]:setEnemies(newFlock(nil, { { 0, 15 } }))
end
local stacked = newFlock(MOAIFlock.SEPARATE, { { 1, 1 }, { 1, 1 } })
local limited = newFlock(nil, { { 0, 9.5, 0, 600 }, { 0, 0, -1, 0 } })
limited:setSpeedRange(30, 60)
limited:setWrap(-10, -10, 10, 10)
limited:setFacing()

MOAICoroutine.new():run(function()
  coroutine.yield()
  for _, flock in ipairs(flocks) do
    local vx, vy = flock:getVelocity(flock[1])
    print(flock.name, vx, vy, flock:getVelocity(flock[3]))
  end
  print(stacked[1]:getLoc() ~= stacked[2]:getLoc())
  print(limited[1]:getRot(), limited[1]:getLoc())
  print(limited:getVelocity(limited[2]))
end)

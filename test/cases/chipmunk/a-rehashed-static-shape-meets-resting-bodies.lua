-- frames: 50
-- origin: decided
local function wait(frames)
  for _ = 1, frames do coroutine.yield() end
end

-- A ball at rest on a floor, and a wall that is then moved into it, as the floor shifts a little.
local function try(method)
  local space = MOAICpSpace.new():start()
  space:setGravity(0, -300)
  local floor, wall, ball = MOAICpBody.newStatic(), MOAICpBody.newStatic(), MOAICpBody.new(1, 1)
  wall:setPos(900, 50)
  ball:setPos(0, 50)
  local floorShape, wallShape = floor:addRect(-500, -10, 500, 0), wall:addRect(-10, -10, 10, 10)
  wallShape:setType(1)
  for _, prim in ipairs { floorShape, wallShape, ball, ball:addCircle(50) } do space:insertPrim(prim) end
  local hits, partings = 0, 0
  space:setCollisionHandler(0, 1, MOAICpSpace.BEGIN, function() hits = hits + 1 end)
  space:setCollisionHandler(0, 0, MOAICpSpace.SEPARATE, function() partings = partings + 1 end)
  wait(5)
  floor:setPos(1, 0)
  wall:setPos(55, 50)
  space[method](space, method == "rehashShape" and floorShape or nil)
  space[method](space, method == "rehashShape" and wallShape or nil)
  wait(1)
  print(method, hits, partings)
end

MOAICoroutine.new():run(function()
  try("rehashShape")
  try("rehashStatic")
end)

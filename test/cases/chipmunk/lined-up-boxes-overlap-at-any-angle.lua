-- Equal boxes that overlap in line, at angles where the library aborts unless their corners are exact.
-- frames: 3
-- origin: decided
local contacts = 0
for _, pose in ipairs({ { 2826, 0, -1 }, { 9368, -1, 0 }, { 9533, -1, 0 }, { 9533, 1, 0 }, { 13556, -1, 0 } }) do
  local angle, x, y = unpack(pose)
  for moved = 1, 2 do
    local space = MOAICpSpace.new():start()
    for index = 1, 2 do
      local body = MOAICpBody.new()
      body:setAngle(angle)
      if index == moved then body:setPos(body:localToWorld(x, y)) end
      space:insertPrim(body)
      space:insertPrim(body:addRect(-1, -1, 1, 1))
    end
    space:setCollisionHandler(0, 0, MOAICpSpace.BEGIN, function(_, _, _, arbiter)
      if math.abs(arbiter:getContactDepth(0) + 1) < 1e-6 then contacts = contacts + 1 end
    end)
  end
end
MOAICoroutine.new():run(function()
  coroutine.yield()
  print("overlaps of depth 1", contacts)
end)

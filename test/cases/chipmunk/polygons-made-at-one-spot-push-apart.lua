-- Equal polygons that coincide exactly still get a normal, and end up side by side.
-- frames: 125
-- origin: decided
local space = MOAICpSpace.new():start()
local function twins(x, corners)
  local pair = {}
  for index = 1, 2 do
    pair[index] = MOAICpBody.new(1, MOAICp.INFINITY)
    pair[index]:setPos(x, 0)
    space:insertPrim(pair[index])
    space:insertPrim(pair[index]:addPolygon(corners))
  end
  return pair
end
local boxes = twins(0, { -5, -5, -5, 5, 5, 5, 5, -5 })
local diamonds = twins(1000, { 0, 5, 5, 0, 0, -5, -5, 0 })
MOAICoroutine.new():run(function()
  for _ = 1, 120 do coroutine.yield() end
  for _, pair in ipairs({ boxes, diamonds }) do
    local x, y = pair[1]:worldToLocal(pair[2]:getPos())
    print(("%.1f"):format(math.sqrt(x * x + y * y)))
  end
end)

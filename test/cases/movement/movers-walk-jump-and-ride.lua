-- origin: decided
-- frames: 70
local geometry = require "support.geometry"
local STEP = 1 / 60

local function newWalker(solids, x, y, shape, up)
  local walker = { body = geometry.newBody(x, y), vy = 0, airborne = 0 }
  walker.mover = solids:newMover(walker.body, shape or { width = 8, height = 16 })
  function walker.run(vx, steps)
    for _ = 1, steps do
      walker.vx, walker.vy = walker.mover:move(vx, walker.vy - 900 * STEP * (up or 1), STEP)
      if not walker.mover:isOnFloor() then walker.airborne = walker.airborne + 1 end
    end
    return walker.body:getLoc()
  end
  return walker
end

local hills = MOAISolids.new()
hills:addPolygon { -50, 0, 20, 0, 60, 40, 80, 40, 160, 0, 200, 0, 220, 60, 220, -20, -50, -20 }
for _, shape in ipairs { { width = 8, height = 16 }, { radius = 8 } } do
  local walker = newWalker(hills, 0, 8, shape)
  print("up a slope at full speed", (walker.run(120, 20)))
  print("it does not slip", (walker.run(0, 60)), walker.mover:getFloor())
  print("over the crest and down", walker.run(120, 70))
  print("a steep slope stops it", select(2, walker.run(120, 60)), walker.vx, walker.mover:isOnWall())
  print("steps in the air", walker.airborne)
end
local slipping = newWalker(hills, 208, 60)
print("down a steep slope, pushing into it", select(2, slipping.run(120, 90)))

for _, up in ipairs { 1, -1 } do
  local room = MOAISolids.new()
  room:setYDown(up < 0)
  room:addRect(0, -5 * up, 100, 10)
  room:addRect(0, 28 * up, 40, 4, { oneWay = true })
  room:addRect(0, 75 * up, 100, 10)
  local jumper = newWalker(room, 0, 8 * up, nil, up)
  jumper.vy = 500 * up
  repeat jumper.run(0, 1) until jumper.mover:isOnCeiling()
  print("through a ledge to the ceiling", jumper.vy, jumper.body:getLoc())
  print("onto the ledge", jumper.run(0, 60))
  print("drops through", jumper.mover:dropThrough(), jumper.run(0, 60))
  print("but not through the ground", jumper.mover:dropThrough())
  print("room to grow", jumper.mover:setShape { width = 8, height = 80, offset = { 0, 32 * up } },
    jumper.mover:setShape { width = 8, height = 40, offset = { 0, 12 * up } })
end

local riders = {}
for index, motion in ipairs { { 60, 90 }, { -30, -300 }, { 0, 200, true }, { 80, 0 } } do
  local solids, platform = MOAISolids.new(), geometry.newBody(0, -2)
  solids:addProp(platform, { width = 200, height = 4, oneWay = motion[3] })
  if index == 4 then solids:addRect(49, 20, 10, 30) end
  riders[index] = newWalker(solids, 0, 8)
  riders[index].platform, riders[index].motion = platform, motion
end
MOAICoroutine.spawn(function()
  local worstLag = 0
  for _, rider in ipairs(riders) do
    rider.run(0, 1)
    rider.platform:moveLoc(rider.motion[1], rider.motion[2], 1)
  end
  for _ = 1, 65 do
    coroutine.yield()
    for _, rider in ipairs(riders) do
      local lag = select(2, rider.body:getWorldLoc()) - select(2, rider.platform:getWorldLoc()) - 10
      worstLag = math.max(worstLag, math.abs(lag))
      rider.run(0, 1)
    end
  end
  for _, rider in ipairs(riders) do
    print("rides", select(3, rider.mover:getFloor()) == rider.platform, rider.airborne, rider.body:getLoc())
  end
  print("is drawn on its platform", worstLag < 0.01)
end)

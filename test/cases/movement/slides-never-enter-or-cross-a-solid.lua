-- origin: decided
local geometry = require "support.geometry"
local MARGIN = 0.15
local hits, escapes = 0, 0

for seed = 1, 30 do
  local random = MOAIRandom.new(seed)
  local solids, world = geometry.newWorld(random)
  local shape, body = geometry.newShape(random), geometry.newBody(100, 100)
  local mover = seed % 2 == 0 and solids:newMover(body, shape)
  local dx, dy
  for trial = 0, 119 do
    local place = ("seed %d, trial %d"):format(seed, trial)
    if trial % 20 == 0 then
      local x, y = random:float(200), random:float(200)
      escapes = escapes + (geometry.isInside(world, x, y) and 1 or 0)
      body:setLoc(x, y)
      solids:slide(body, 0, 0, shape)
      x, y = body:getLoc()
      assert(not geometry.overlaps(world, shape, x, y, -MARGIN), place)
    end
    if trial % 5 == 0 then dx, dy = random:direction(random:pick { 0.01, 1, 8, 60, 1e5 }) end
    local x0, y0 = body:getLoc()
    local isClear = not solids:cast(x0, y0, x0 + dx, y0 + dy, shape)
    if mover then
      mover:move(dx, dy, 1)
      assert(not mover:isSqueezed(), place)
    elseif solids:slide(body, dx, dy, shape) then
      hits = hits + 1
    end
    local x, y = body:getLoc()
    local moved = math.sqrt((x - x0) ^ 2 + (y - y0) ^ 2)
    local isFenced = x0 > 0 and x0 < 200 and y0 > 0 and y0 < 200
    if isFenced then
      assert(x > 0 and x < 200 and y > 0 and y < 200, place)
      assert(not geometry.overlaps(world, shape, x, y, -MARGIN), place)
      assert(dx * dx + dy * dy > 2 or not geometry.raycast(world, x0, y0, x, y), place)
      assert(mover or moved <= math.sqrt(dx * dx + dy * dy) + MARGIN, place)
      assert(mover or not isClear or math.abs(x - x0 - dx) + math.abs(y - y0 - dy) < 2 * MARGIN, place)
    else
      body:setLoc(x0, y0)
    end
  end
end
print(hits > 500, escapes > 10)

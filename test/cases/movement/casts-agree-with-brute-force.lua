-- origin: decided
local geometry = require "support.geometry"
local MARGIN = 0.15 -- More than the skin of any of the shapes.
local rays, casts, misses = 0, 0, 0

for seed = 1, 12 do
  local random = MOAIRandom.new(seed)
  local solids, world = geometry.newWorld(random)
  for trial = 1, 60 do
    local x0, y0, dx, dy = random:float(-20, 220), random:float(-20, 220), random:direction(random:float(300))
    local place = ("seed %d, trial %d"):format(seed, trial)
    local fraction = geometry.raycast(world, x0, y0, x0 + dx, y0 + dy)
    local x, y, nx, ny = solids:raycast(x0, y0, x0 + dx, y0 + dy)
    assert((x ~= nil) == (fraction ~= nil), place)
    if x then
      rays = rays + 1
      assert(math.abs(x - x0 - dx * fraction) + math.abs(y - y0 - dy * fraction) < 0.01, place)
      assert(math.abs(nx * nx + ny * ny - 1) < 1e-5 and nx * dx + ny * dy < 0, place)
    end

    local shape = geometry.newShape(random)
    dx, dy = dx / 5, dy / 5
    x, y = solids:cast(x0, y0, x0 + dx, y0 + dy, shape)
    if geometry.overlaps(world, shape, x0, y0, -MARGIN) then
      assert(math.abs(x - x0) + math.abs(y - y0) < 1e-4 and not solids:fits(x0, y0, shape), place)
    elseif not geometry.overlaps(world, shape, x0, y0, 0) then
      assert(solids:fits(x0, y0, shape), place)
      local endX, endY = x or x0 + dx, y or y0 + dy
      for step = 1, 16 do
        local t = step / 16
        assert(not geometry.overlaps(world, shape, x0 + (endX - x0) * t, y0 + (endY - y0) * t, -MARGIN), place)
      end
      assert(not x or geometry.overlaps(world, shape, x, y, 4 * MARGIN), place)
      casts, misses = casts + (x and 1 or 0), misses + (x and 0 or 1)
    end
  end
end
print(rays > 400, casts > 100, misses > 100)

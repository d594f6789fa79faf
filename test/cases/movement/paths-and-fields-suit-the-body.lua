-- origin: decided
-- frames: 900
local geometry = require "support.geometry"
local walls, grid = geometry.fromRows {
  "################",
  "#......#.......#",
  "#..............#",
  "#..............#",
  "#......#.......#",
  "#......#...##..#",
  "#......#...##..#",
  "#..............#",
  "#......#.....###",
  "#......#.....#.#",
  "################",
}

local function measure(solids, path, shape)
  local length, top = 0, 0
  for i = 3, #path, 2 do
    assert(not solids:cast(path[i - 2], path[i - 1], path[i], path[i + 1], shape), "a leg is blocked")
    length = length + math.sqrt((path[i] - path[i - 2]) ^ 2 + (path[i + 1] - path[i - 1]) ^ 2)
    top = math.max(top, path[i + 1])
  end
  return length, top
end
local shapes = { { radius = 5 }, { width = 16, height = 16 }, { radius = 12 }, { radius = 16 }, { radius = 17 } }
for _, shape in ipairs(shapes) do
  local path = walls:findPath(50, 36, 164, 36, shape)
  local top = path and select(2, measure(walls, path, shape))
  print(shape.radius or "box", not path and "no way" or top > 100 and "by the wide door" or "by the narrow door")
end
print("in plain sight", unpack(walls:findPath(30, 30, 90, 130)))
print("walled in", walls:findPath(30, 30, 232, 24))

-- Among solids of every kind, a field leads to the goal wherever a path does.
local found, arrived = 0, 0
for seed = 1, 40 do
  local random, shape = MOAIRandom.new(seed), { radius = 3, cellSize = 6 }
  local solids = geometry.newWorld(random)
  solids:remove(9) -- The prop, which paths do not see.
  local function place() return random:float(5, 195) end
  local path = solids:findPath(place(), place(), place(), place(), shape)
  if path then
    local body, field = geometry.newBody(path[1], path[2]), MOAIFlowField.new(solids, shape)
    local goalX, goalY = path[#path - 1], path[#path]
    field:setGoal(goalX, goalY)
    found = found + 1
    for _ = 1, measure(solids, path, { radius = 3 }) * 1.3 + 20 do
      local dx, dy = field:getDirection(body:getLoc())
      solids:slide(body, dx, dy, { radius = 3 })
    end
    local x, y = body:getLoc()
    arrived = arrived + (math.abs(x - goalX) + math.abs(y - goalY) < 3 and 1 or 0)
  end
end
print("random worlds", found > 25, found - arrived)

-- On tiles, a box that is two tiles wide has a path exactly where a flood of blocks of four free tiles reaches.
local ways = 0
for seed = 1, 40 do
  local random, rows, reached = MOAIRandom.new(seed), {}, {}
  for row = 1, 12 do
    rows[row] = ""
    for column = 1, 12 do
      local isEnd = row <= 3 and column <= 3 or row >= 10 and column >= 10
      local isBorder = row % 11 == 1 or column % 11 == 1
      rows[row] = rows[row] .. ((isBorder or not isEnd and random:chance(0.13)) and "#" or ".")
    end
  end
  local function flood(column, row)
    local block = rows[row]:sub(column, column + 1) .. rows[row + 1]:sub(column, column + 1)
    if reached[row * 20 + column] or block ~= "...." then return end
    reached[row * 20 + column] = true
    for _, step in ipairs { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } } do flood(column + step[1], row + step[2]) end
  end
  flood(2, 2)
  local path = geometry.fromRows(rows):findPath(32, 160, 160, 32, { width = 32, height = 32 })
  assert((path ~= nil) == (reached[10 * 20 + 10] or false), seed)
  ways = ways + (path and 1 or 0)
end
print("random tiles", ways > 5 and ways < 35)

local hero = geometry.newBody(180, 130)
local field = MOAIFlowField.new(walls):follow(hero)
print("straight at the goal", field:getDirection(148, 106))
print("distances", field:getDistance(148, 106), field:getDistance(232, 24))
print("no way", field:getDirection(232, 24))

local hordes = {}
for index, shape in ipairs { { radius = 5 }, { width = 14, height = 14 }, { radius = 14 } } do
  local horde, random = MOAIFlock.new():start(), MOAIRandom.new(index)
  horde:setSpeedRange(0, 60)
  horde:setAcceleration(600)
  horde:setSolids(walls, shape)
  horde:addBehavior(MOAIFlowField.new(walls, shape):follow(hero))
  for i = 1, 30 do
    horde[i] = geometry.newBody(random:float(14, 110), random:float(14, 160))
    horde:addAgent(horde[i])
  end
  hordes[horde] = shape
  hordes[index] = horde
end
MOAICoroutine.spawn(function()
  for _, event in ipairs { "follows the hero", "and back, with a door shut" } do
    coroutine.yield()
    for _ = 1, 440 do
      coroutine.yield()
      for _, horde in ipairs(hordes) do
        local x, y = horde[1]:getLoc()
        assert(walls:fits(x, y, hordes[horde]))
      end
    end
    local x, y = hero:getLoc()
    print(event, #hordes[1]:findAgents(x, y, 10), #hordes[2]:findAgents(x, y, 10), #hordes[3]:findAgents(x, y, 10))
    hero:setLoc(40, 40)
    grid:setTile(8, 4, 1)
  end
end)

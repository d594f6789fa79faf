-- Brute-force geometry, for checking MOAISolids. A world is a list of { points, isClosed } and { x, y, radius }.
local geometry = {}
local min, max, sqrt, abs = math.min, math.max, math.sqrt, math.abs

local function pointToSegment(x, y, ax, ay, bx, by)
  local dx, dy = bx - ax, by - ay
  local squared = dx * dx + dy * dy
  local t = squared > 0 and max(0, min(1, ((x - ax) * dx + (y - ay) * dy) / squared)) or 0
  return sqrt((ax + dx * t - x) ^ 2 + (ay + dy * t - y) ^ 2)
end

-- Returns the fraction of the first segment at which it crosses the second.
local function cross(ax, ay, bx, by, cx, cy, dx, dy)
  local turn = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx)
  if turn == 0 then return nil end
  local t = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / turn
  local u = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / turn
  return t >= 0 and t <= 1 and u >= 0 and u <= 1 and t or nil
end

local function boxToSegment(x, y, w, h, ax, ay, bx, by)
  if cross(ax, ay, bx, by, x - w, y - h, x + w, y + h) or cross(ax, ay, bx, by, x - w, y + h, x + w, y - h) then
    return 0
  end
  local function toBox(px, py) return sqrt(max(abs(px - x) - w, 0) ^ 2 + max(abs(py - y) - h, 0) ^ 2) end
  return min(toBox(ax, ay), toBox(bx, by), pointToSegment(x - w, y - h, ax, ay, bx, by),
    pointToSegment(x + w, y - h, ax, ay, bx, by), pointToSegment(x - w, y + h, ax, ay, bx, by),
    pointToSegment(x + w, y + h, ax, ay, bx, by))
end

local function eachEdge(solid, visit)
  local points = solid.points
  for i = 1, #points - (solid.isClosed and 0 or 2), 2 do
    visit(points[i], points[i + 1], points[(i + 1) % #points + 1], points[(i + 2) % #points + 1])
  end
end

function geometry.isInside(world, x, y)
  for _, solid in ipairs(world) do
    local inside = solid.radius and (x - solid.x) ^ 2 + (y - solid.y) ^ 2 < solid.radius ^ 2
    if solid.isClosed then
      eachEdge(solid, function(ax, ay, bx, by)
        if (ay > y) ~= (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay) then inside = not inside end
      end)
    end
    if inside then return true end
  end
  return false
end

-- Whether a shape overlaps anything, once it has grown by `margin` on every side.
function geometry.overlaps(world, shape, x, y, margin)
  local radius = shape.radius or 0
  local w, h = shape.width and shape.width / 2 - radius or 0, shape.height and shape.height / 2 - radius or 0
  radius = radius + margin
  if radius < 0 then w, h, radius = w + radius, h + radius, 0 end
  local found = geometry.isInside(world, x, y)
  for _, solid in ipairs(world) do
    if solid.radius then
      found = found or boxToSegment(x, y, w, h, solid.x, solid.y, solid.x, solid.y) <= radius + solid.radius
    else
      eachEdge(solid, function(...) found = found or boxToSegment(x, y, w, h, ...) <= radius end)
    end
  end
  return found
end

-- The fraction of a ray at its first hit, or nil.
function geometry.raycast(world, x0, y0, x1, y1)
  if geometry.isInside(world, x0, y0) then return 0 end
  local first = 2
  for _, solid in ipairs(world) do
    if solid.radius then
      local dx, dy, mx, my = x1 - x0, y1 - y0, x0 - solid.x, y0 - solid.y
      local a, b = dx * dx + dy * dy, mx * dx + my * dy
      local root = b * b - a * (mx * mx + my * my - solid.radius ^ 2)
      if root > 0 and b < 0 then first = min(first, (-b - sqrt(root)) / a) end
    else
      eachEdge(solid, function(...) first = min(first, cross(x0, y0, x1, y1, ...) or 2) end)
    end
  end
  return first <= 1 and first or nil
end

local function rect(x, y, w, h)
  return { isClosed = true, points = { x - w, y - h, x + w, y - h, x + w, y + h, x - w, y + h } }
end

-- Fills a square of 200 units with solids of every kind, and walls it in with a line. Returns both forms of it.
function geometry.newWorld(random)
  local solids, grid, fence = MOAISolids.new(), MOAIGrid.new(), { 0, 0, 200, 0, 200, 200, 0, 200, 0, 0 }
  local world = { { points = fence } }
  solids:addLine(fence)
  grid:setSize(5, 5, 16, 16)
  for _ = 1, 6 do
    local column, row = random:int(5), random:int(5)
    grid:setTile(column, row, 1)
    world[#world + 1] = rect(12 + column * 16, 12 + row * 16, 8, 8)
  end
  solids:addGrid(grid, 20, 20)
  for _ = 1, 2 do
    local x, y, points = random:float(200), random:float(200), {}
    for corner = 1, 7 do
      local angle, reach = corner * 2 * math.pi / 7, random:float(4, 30)
      points[#points + 1], points[#points + 2] = x + reach * math.cos(angle), y + reach * math.sin(angle)
    end
    local line = { random:float(200), random:float(200), x, y }
    local circle = { x = random:float(200), y = random:float(200), radius = random:float(1, 15) }
    solids:addPolygon(points)
    solids:addLine(line)
    solids:addCircle(circle.x, circle.y, circle.radius)
    for _, solid in ipairs { { isClosed = true, points = points }, { points = line }, circle } do
      world[#world + 1] = solid
    end
  end
  local crate = MOAITransform2D.new()
  crate:setLoc(random:int(200), random:int(200))
  solids:addProp(crate, { width = 30, height = 10 })
  local x, y = crate:getLoc()
  world[#world + 1] = rect(x, y, 15, 5)
  return solids, world
end

-- A circle, a box, a rounded box or a capsule.
function geometry.newShape(random)
  local size = random:float(2, 12)
  return (random:pick {
    { radius = size / 2 },
    { width = size, height = random:float(2, 12) },
    { width = size, height = size * 1.5, radius = size / 4 },
    { width = size, height = size * 2, radius = size / 2 },
  })
end

-- Solids from rows of text, in which # is a tile of 16 units. The first row is the top one.
function geometry.fromRows(rows)
  local solids, grid = MOAISolids.new(), MOAIGrid.new()
  grid:setSize(#rows[1], #rows, 16, 16)
  for row, text in ipairs(rows) do
    for column in text:gmatch("()#") do grid:setTile(column, #rows + 1 - row, 1) end
  end
  solids:addGrid(grid)
  return solids, grid
end

function geometry.newBody(x, y)
  local body = MOAITransform2D.new()
  body:setLoc(x, y)
  return body
end

return geometry

-- moai/horde.lua with tables, a breadth-first flow field, circles pushed out of tiles, and sprite batches.
local arena = require "logic.arena"
local g, floor, sqrt, min, max = love.graphics, math.floor, math.sqrt, math.min, math.max
local COLUMNS, TILE, RADIUS, LEFT, BOTTOM, solid =
  arena.COLUMNS, arena.TILE, arena.RADIUS, arena.LEFT, arena.BOTTOM, arena.solid
local image = g.newImage("tiles.png")
local quad, wallQuad = g.newQuad(0, 0, 16, 16, 64, 64), g.newQuad(16, 0, 16, 16, 64, 64)
local walls, batch = g.newSpriteBatch(image, #solid, "static"), g.newSpriteBatch(image, arena.COUNT + 1, "stream")
for cell, isSolid in ipairs(solid) do
  local column, row = (cell - 1) % COLUMNS, floor((cell - 1) / COLUMNS)
  if isSolid then walls:add(wallQuad, LEFT + column * TILE, BOTTOM + row * TILE) end
end

local enemies = {}
for i = 1, arena.COUNT do
  local x, y = arena.spawn()
  enemies[i] = { x = x, y = y, vx = 0, vy = 0 }
end

local function cellAt(x, y) return floor((y - BOTTOM) / TILE) * COLUMNS + floor((x - LEFT) / TILE) + 1 end

local STEP_X, STEP_Y = { 1, -1, 0, 0, 1, -1, 1, -1 }, { 0, 0, 1, -1, 1, 1, -1, -1 }
local flowX, flowY, seen, queue, goal, search = {}, {}, {}, {}, nil, 0
for cell = 1, #solid do flowX[cell], flowY[cell], seen[cell] = 0, 0, 0 end
local function flowTo(cell)
  goal, search = cell, search + 1
  queue[1], seen[cell] = cell, search
  local head, tail = 1, 1
  while head <= tail do
    local from = queue[head]
    head = head + 1
    for i = 1, 8 do
      local dx, dy = STEP_X[i], STEP_Y[i]
      local to = from + dx + dy * COLUMNS
      if seen[to] ~= search and not (solid[to] or solid[from + dx] or solid[from + dy * COLUMNS]) then
        local scale = i <= 4 and -1 or -0.7071
        seen[to], flowX[to], flowY[to], tail = search, dx * scale, dy * scale, tail + 1
        queue[tail] = to
      end
    end
  end
end

local function pushOut(enemy, column, row)
  if not solid[row * COLUMNS + column + 1] then return end
  local left, bottom = LEFT + column * TILE, BOTTOM + row * TILE
  local dx, dy = enemy.x - max(left, min(enemy.x, left + TILE)), enemy.y - max(bottom, min(enemy.y, bottom + TILE))
  local distance = sqrt(dx * dx + dy * dy)
  if distance >= RADIUS or distance == 0 then return end
  local nx, ny = dx / distance, dy / distance
  local into = min(enemy.vx * nx + enemy.vy * ny, 0)
  enemy.x, enemy.y = enemy.x + nx * (RADIUS - distance), enemy.y + ny * (RADIUS - distance)
  enemy.vx, enemy.vy = enemy.vx - nx * into, enemy.vy - ny * into
end

return function(frame)
  local dt, heroX, heroY = 1 / 60, arena.hero(frame)
  if cellAt(heroX, heroY) ~= goal then flowTo(cellAt(heroX, heroY)) end
  batch:clear()
  for i = 1, #enemies do
    local enemy = enemies[i]
    local cell = cellAt(enemy.x, enemy.y)
    local wayX, wayY = flowX[cell], flowY[cell]
    if cell == goal then
      local distance = sqrt((heroX - enemy.x) ^ 2 + (heroY - enemy.y) ^ 2) + 1e-6
      wayX, wayY = (heroX - enemy.x) / distance, (heroY - enemy.y) / distance
    end
    local ax, ay = wayX * arena.SPEED - enemy.vx, wayY * arena.SPEED - enemy.vy
    local share = min(1, arena.ACCELERATION * dt / (sqrt(ax * ax + ay * ay) + 1e-6))
    enemy.vx, enemy.vy = enemy.vx + ax * share, enemy.vy + ay * share
    enemy.x, enemy.y = enemy.x + enemy.vx * dt, enemy.y + enemy.vy * dt
    -- A circle narrower than a tile touches at most the tiles under the corners of its box.
    local left, right = floor((enemy.x - RADIUS - LEFT) / TILE), floor((enemy.x + RADIUS - LEFT) / TILE)
    local low, high = floor((enemy.y - RADIUS - BOTTOM) / TILE), floor((enemy.y + RADIUS - BOTTOM) / TILE)
    pushOut(enemy, left, low)
    pushOut(enemy, right, low)
    pushOut(enemy, left, high)
    pushOut(enemy, right, high)
    batch:add(quad, enemy.x, enemy.y, 0, 0.5, -0.5, 8, 8)
  end
  batch:add(quad, heroX, heroY, 0, 0.5, -0.5, 8, 8)
  g.draw(walls)
  g.draw(batch)
end

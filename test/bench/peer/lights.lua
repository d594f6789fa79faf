-- moai/lights.lua with a grid of edges, and a stencil of hard shadows for each light.
local common, scene = require "common", require "logic.lights"
local g, floor, sqrt = love.graphics, math.floor, math.sqrt

local CELL, LONGEST, ROW = 48, 16, 4096
local cells = {}
for _, box in ipairs(scene.boxes) do
  for i = 1, 7, 2 do
    local edge = { box[i], box[i + 1], box[(i + 1) % 8 + 1], box[(i + 2) % 8 + 1] }
    local key = floor(edge[1] / CELL) + ROW * floor(edge[2] / CELL)
    cells[key] = cells[key] or {}
    table.insert(cells[key], edge)
  end
end

local pixels = love.image.newImageData(128, 128)
pixels:mapPixel(function(x, y)
  local strength = math.max(1 - ((x - 63.5) ^ 2 + (y - 63.5) ^ 2) / 64 ^ 2, 0) ^ 2
  return strength, strength, strength, 1
end)
local glow, lightMap = g.newImage(pixels), g.newCanvas()
local target = { lightMap, stencil = true }

local MOST_EDGES = 512
local vertices, map = {}, {}
for i = 1, 4 * MOST_EDGES do vertices[i] = { 0, 0 } end
for i = 0, 6 * MOST_EDGES - 1 do map[i + 1] = 4 * floor(i / 6) + ({ 1, 2, 3, 1, 3, 4 })[i % 6 + 1] end
local shadows = g.newMesh({ { "VertexPosition", "float", 2 } }, 4 * MOST_EDGES, "triangles", "stream")
shadows:setVertexMap(map)
local function drawShadows() g.draw(shadows) end

local function put(index, x, y) vertices[index][1], vertices[index][2] = x, y end

-- Returns the number of shadows that it has put in `vertices`.
local function castShadows(x, y, radius)
  local count, reach = 0, radius + LONGEST
  for row = floor((y - reach) / CELL), floor((y + reach) / CELL) do
    for column = floor((x - reach) / CELL), floor((x + reach) / CELL) do
      local cell = cells[column + ROW * row]
      for i = 1, cell and #cell or 0 do
        local edge = cell[i]
        local ax, ay, bx, by = edge[1] - x, edge[2] - y, edge[3] - x, edge[4] - y
        local toA, toB = ax * ax + ay * ay, bx * bx + by * by
        if ax * by < ay * bx and math.min(toA, toB) < radius * radius and count < MOST_EDGES then
          local farA, farB = 100 * radius / sqrt(toA), 100 * radius / sqrt(toB)
          put(4 * count + 1, edge[1], edge[2])
          put(4 * count + 2, edge[3], edge[4])
          put(4 * count + 3, x + bx * farB, y + by * farB)
          put(4 * count + 4, x + ax * farA, y + ay * farA)
          count = count + 1
        end
      end
    end
  end
  return count
end

return function(frame)
  g.rectangle("fill", -common.WIDTH / 2, -common.HEIGHT / 2, common.WIDTH, common.HEIGHT)
  g.push("all")
  g.scale(1 / scene.zoom)
  g.setCanvas(target)
  g.clear(0.13, 0.13, 0.13, 1)
  g.setBlendMode("add")
  g.setStencilTest("equal", 0)
  for _, light in ipairs(scene.lights) do
    local x, y = scene.place(light, frame)
    local radius, left, top = light.radius, g.transformPoint(x - light.radius, y - light.radius)
    g.setScissor(left, top, 2 * radius / scene.zoom + 1, 2 * radius / scene.zoom + 1)
    local count = castShadows(x, y, radius)
    if count > 0 then
      shadows:setVertices(vertices, 1, 4 * count)
      shadows:setDrawRange(1, 6 * count)
      g.stencil(drawShadows)
    else
      g.clear(false, true, false)
    end
    g.setColor(light.color)
    g.draw(glow, x, y, 0, radius / 64, radius / 64, 64, 64)
  end
  g.pop()
  g.setBlendMode("multiply", "premultiplied")
  g.draw(lightMap, -common.WIDTH / 2, -common.HEIGHT / 2)
  g.setBlendMode("alpha")
end

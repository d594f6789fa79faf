-- moai/canvases.lua with canvases.
local common = require "common"
local random, g = common.random, love.graphics
local image, quad = g.newImage("tiles.png"), g.newQuad(0, 0, 16, 16, 64, 64)

local views = {}
for i = 1, 40 * common.SCALE do
  views[i] = { canvas = g.newCanvas(64, 64) }
  for j = 1, 50 do views[i][j] = { x = random(4, 60), y = random(4, 60) } end
  views[i].x, views[i].y = random(-360, 360), random(-260, 260)
end
return function(frame)
  g.push()
  g.origin()
  for _, view in ipairs(views) do
    g.setCanvas(view.canvas)
    g.clear()
    for _, sprite in ipairs(view) do g.draw(image, quad, sprite.x, sprite.y, math.rad(frame), 0.5, 0.5, 8, 8) end
  end
  g.setCanvas()
  g.pop()
  for _, view in ipairs(views) do g.draw(view.canvas, view.x - 32, view.y - 32) end
end

-- 2,000 moving props and a grid of 2,500 cells, drawn by the C++ prop and deck of samples/extending/framework.
-- luacheck: read globals Disc StepDeck
local common, stage = require "common", require "moai.stage"
local random = common.random

for _ = 1, common.SCALE do
  local grid = MOAIGrid.new()
  grid:setSize(50, 50, 16, 12)
  for cell = 0, 2499 do grid:setTile(cell % 50 + 1, math.floor(cell / 50) + 1, math.floor(random(1, 5))) end
  stage.sprite(StepDeck.new(), -400, -300):setGrid(grid)
end
local discs = {}
for i = 1, 2000 * common.SCALE do
  discs[i] = Disc.new()
  discs[i]:setRadius(5)
  discs[i].x, discs[i].y = random(-380, 380), random(-280, 280)
  stage.layer:insertProp(discs[i])
end
stage.run(function(frame)
  for i, disc in ipairs(discs) do disc:setLoc(disc.x + math.sin(frame / 30 + i) * 10, disc.y) end
end)

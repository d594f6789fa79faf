-- 10,000 round enemies follow a flow field to a running hero, and slide on the walls of an arena.
local stage, arena = require "moai.stage", require "logic.arena"
local deck, grid, walls = stage.deck(), MOAIGrid.new(), MOAISolids.new()
grid:setSize(arena.COLUMNS, arena.ROWS, arena.TILE, arena.TILE)
for cell, isSolid in ipairs(arena.solid) do
  grid:setTile((cell - 1) % arena.COLUMNS + 1, math.floor((cell - 1) / arena.COLUMNS) + 1, isSolid and 2 or 0)
end
walls:addGrid(grid, arena.LEFT, arena.BOTTOM)
stage.sprite(deck, arena.LEFT, arena.BOTTOM):setGrid(grid)

local hero, horde, shape = stage.sprite(deck, arena.hero(0)), MOAIFlock.new(), { radius = arena.RADIUS }
horde:setSpeedRange(0, arena.SPEED)
horde:setAcceleration(arena.ACCELERATION)
horde:setSolids(walls, shape)
horde:addBehavior(MOAIFlowField.new(walls, shape):follow(hero))
for _ = 1, arena.COUNT do horde:addAgent(stage.sprite(deck, arena.spawn())) end
horde:start()

stage.run(function(frame) hero:setLoc(arena.hero(frame)) end)

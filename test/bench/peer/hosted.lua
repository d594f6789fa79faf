-- moai/hosted.lua with LOVE's event queue, through which its threads and its host talk to a game.
local common = require "common"

local sum = 0
local handlers = {
  moved = function(x, y) sum = sum + x + y end,
  score = function(score) sum = sum + score.points end,
}
function common.check() return sum end
return function()
  for i = 0, 2000 * common.SCALE - 1 do
    love.event.push("moved", i % 800, i % 600)
    love.event.push("score", { player = "Ann", points = 5 })
  end
  for name, first, second in love.event.poll() do
    if handlers[name] then handlers[name](first, second) end
  end
end

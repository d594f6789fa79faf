-- For `soak`: plays the platformer from its title to its ending, again and again.
local moves, player, routes = require("moves"), require("player"), require("routes")

local function playLevel(route, firstCount)
  player.await(firstCount)
  print("level")
  moves.follow(route)
  player.await("The beacon is lit!")
  player.choose("Onward")
end

MOAICoroutine.spawn(function()
  while true do
    player.choose("New game")
    playLevel(routes.hills, "0/63")
    playLevel(routes.ruins, "0/55")
    player.await("Thank")
    player.choose("Onward")
  end
end)

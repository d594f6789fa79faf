-- A new game on the keyboard, in English: through the hills, with a pause, and away at the ruins' first lantern.
local moves, player, routes = require("moves"), require("player"), require("routes")

local function describeMotion()
  local level, places = player.level, {}
  for _, prop in ipairs(player.propsIn(level.actors)) do
    places[#places + 1] = ("%g %g %d"):format(prop:getLoc(), select(2, prop:getWorldLoc()), prop:getIndex())
  end
  return table.concat(places, " ") .. level.journey.seconds
end

MOAICoroutine.spawn(function()
  player.await("Loading")
  player.await("New game")
  print("can continue", player.find("Continue") ~= nil)
  player.choose("New game")
  player.await("Amber Hills")
  player.await("0/63")

  player.hold("jump", true)
  MOAICoroutine.wait(0.15)
  player.tap("pause")
  player.await("Paused")
  local before = describeMotion()
  MOAICoroutine.wait(1)
  print("frozen in the air", describeMotion() == before and not player.level.fox.floor)
  player.hold("jump", false)
  player.choose("Resume")
  MOAICoroutine.wait(1)
  print("landed after the pause", player.level.fox.floor ~= nil and not player.find("Paused"))

  moves.follow(routes.hills)
  player.await("The beacon is lit!")
  print("hills stars", player.level.found.star)
  player.choose("Onward")

  player.await("Moonlit Ruins")
  player.await("0/55")
  moves.follow({ routes.ruins[1] })
  print("left with", player.level.found.firefly)
  player.tap("pause")
  player.choose("Save and leave")
  player.choose("العربية")
  player.choose("خروج")
end)

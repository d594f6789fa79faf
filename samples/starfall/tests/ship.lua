local screens, ship = require("screens"), require("ship")

MOAITest.case("space starts a game, the arrows fly the ship, and P pauses it", function(t)
  assert(screens.current == "title")
  t:tap("space")
  t:press("right")
  t:waitUntil(function() return ship.x > 20 end, 30)
  t:tap("p")
  local x = ship.x
  t:step(5)
  assert(screens.current == "pause" and ship.x == x)
end)

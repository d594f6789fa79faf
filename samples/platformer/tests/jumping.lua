local stage = require("tests.support.stage")

MOAITest.case("a held jump clears three tiles and not four", function(t)
  local _, fox = stage.enter(t, "hills")
  t:press("jump")
  local rise = stage.measureRise(t, fox)
  assert(rise > 3.2 and rise < 3.9, rise)
end)

MOAITest.case("a tap is a hop", function(t)
  local _, fox = stage.enter(t, "hills")
  t:tap("jump")
  local rise = stage.measureRise(t, fox)
  assert(rise > 0.3 and rise < 1.5, rise)
end)

local function jumpsAfterLedge(t, frames)
  local _, fox = stage.enter(t, "hills", 21, 6)
  t:move("move", 1, 0)
  t:waitUntil(function() return not fox.floor end)
  t:step(frames)
  t:press("jump")
  t:step(2)
  return fox.vy > 0
end

MOAITest.case("a jump just past a ledge counts", function(t) assert(jumpsAfterLedge(t, 3)) end)
MOAITest.case("a jump well past a ledge does not", function(t) assert(not jumpsAfterLedge(t, 9)) end)

local function jumpsOnLanding(t, tilesAbove)
  local _, fox = stage.enter(t, "hills", 4.5, 11)
  t:waitUntil(function() return fox.y < (3 + tilesAbove) * stage.TILE end)
  t:press("jump")
  t:waitUntil(function() return fox.vy >= 0 end)
  t:step(4)
  return fox.vy > 0 and not fox.floor
end

MOAITest.case("a press just before landing jumps", function(t) assert(jumpsOnLanding(t, 1.2)) end)
MOAITest.case("a press well before landing does not", function(t) assert(not jumpsOnLanding(t, 5)) end)

MOAITest.case("she jumps up through a plank and stands on it", function(t)
  local _, fox = stage.enter(t, "hills", 57.5, 4)
  t:press("jump")
  t:step(60)
  assert(fox.floor and math.abs(fox.y - 7 * stage.TILE) < 1, fox.y)
end)

local Level = require("level.level")

local function centerOf(widget)
  local left, top, right, bottom = widget:getWindowRect()
  return (left + right) / 2, (top + bottom) / 2
end

local function tap(t, name)
  t:waitUntil(function() return t:find(name) end)
  t:step(2)
  t:touch(centerOf(t:find(name)))
  t:step(2)
  t:lift()
  t:step(2)
end

MOAITest.case("fingers alone start a game, run and jump at once, pause and change an option", function(t)
  local newLevel, level = Level.new, nil
  function Level.new(...)
    level = newLevel(...)
    return level
  end
  MOAISim.openWindow("Ember", 320, 180) -- Drawing is what takes the time.
  tap(t, "New game")
  t:waitUntil(function() return t:find("▲") and level.fox.floor end)
  t:step(2)
  local fox, startX, startY = level.fox, level.fox.x, level.fox.y
  t:touch(55, 150, 1)
  local x, y = centerOf(t:find("▲"))
  t:touch(x, y, 2)
  t:step(15)
  assert(fox.x > startX + 8 and fox.y > startY + 16)
  t:lift(1)
  t:lift(2)
  tap(t, "II")
  tap(t, "Options")
  local _, _, right = t:find("music"):getWindowRect()
  t:touch(right - 5, select(2, centerOf(t:find("music"))))
  t:lift()
  t:step(2)
  assert(MOAISaveData.read("profile").settings.music == 5)
  tap(t, "Back")
  tap(t, "Resume")
  assert(not t:find("Resume"))
end)

local night, profile = require("night"), require("profile")

local function begin(t)
  t:click("Play")
  for _ = 1, 2 do t:tap("return") end
end

MOAITest.case("the options are saved, and change the language at once", function(t)
  t:click("Options")
  t:find("music"):focus()
  t:tap("left")
  t:click("dash")
  t:tap("q")
  t:click("language")
  assert(t:find("Назад"))
  local saved = MOAISaveData.read("profile")
  assert(saved.dash[1] == "@q" and saved.language == "ru" and saved.music < 0.6)
end)

MOAITest.case("a bolt lays a foe to rest, whose gem buys a gift", function(t)
  begin(t)
  local x, y = night.witch:getLoc()
  local foe = night.add(night.actors, "slime", x + 25, y)
  foe.kind, foe.health, night.gems = night.FOES[1], 1, night.getPrice() - 1
  t:waitUntil(function() return t:find("Choose a gift") end, 90)
  t:tap("pad.a")
  assert(night.kills == 1 and night.gems == 0 and night.ranks[night.bag[1]] == 1)
end)

MOAITest.case("a wall stops a dash", function(t)
  begin(t)
  night.witch:setLoc(40, 368)
  t:move("move", -1, 0)
  t:tap("dash")
  t:step(12)
  assert(math.abs(night.witch:getLoc() - 22) < 0.1)
end)

MOAITest.case("dawn ends the night, and the score is kept", function(t)
  profile.saved.name = "Zoë<wave>"
  begin(t)
  night.seconds, night.kills = night.DAWN, 7
  t:step(2)
  for _ = 1, 2 do t:tap("return") end
  assert(t:find("Play") and MOAISaveData.read("profile").best == 7)
end)

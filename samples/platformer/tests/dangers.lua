local stage = require("tests.support.stage")

local function dropOnto(t, level, clip)
  for _, prop in ipairs({ level.actors:getPartition():propListForRect(0, 0, 1e4, 1e4) }) do
    if prop:getClip() == clip then
      local x, y = prop:getLoc()
      level.fox.body:setTransform(x, y + 16)
      t:waitUntil(function() return level.fox.vy > 100 end, 30)
      return prop
    end
  end
end

MOAITest.case("landing on a beetle squashes it", function(t)
  local level, fox = stage.enter(t, "hills")
  local beetle = dropOnto(t, level, "beetle")
  assert(fox.hearts == 3 and not beetle:getClip())
end)

MOAITest.case("landing on a hedgehog costs one heart, and no more for a moment", function(t)
  local level, fox = stage.enter(t, "hills")
  dropOnto(t, level, "hedgehog")
  t:step(60)
  assert(fox.hearts == 2, fox.hearts)
end)

MOAITest.case("the last heart, like water, sends her back to her lantern, healed", function(t)
  local level, fox = stage.enter(t, "hills", 55.5, 4)
  local SPIKES, WATER = 110.5, 28.5
  for _, column in ipairs({ SPIKES, WATER }) do
    fox.hearts = 1
    fox.body:setTransform(column * stage.TILE, 5 * stage.TILE)
    t:waitUntil(function() return fox.isDown end)
    t:waitUntil(function() return not fox.isDown end)
    t:step(2)
    assert(fox.hearts == 3 and fox.x == 55.5 * stage.TILE and math.abs(level.camera:getLoc() - fox.x) < 60)
  end
end)

MOAITest.case("an old stone gives way", function(t)
  local _, fox = stage.enter(t, "ruins", 15, 4)
  t:step(20)
  assert(fox.floor)
  t:waitUntil(function() return fox.isDown end, 60)
end)

MOAITest.case("a crate that is pushed into the water comes back", function(t)
  local level, fox = stage.enter(t, "hills", 88, 4)
  local function isCrateAtHome()
    local _, _, top = level.world:getRayCast(86.5 * stage.TILE, 6 * stage.TILE, 86.5 * stage.TILE, 0)
    return top > 4.9 * stage.TILE
  end
  assert(isCrateAtHome())
  t:move("move", -1, 0)
  t:waitUntil(function() return fox.x < 83.5 * stage.TILE end)
  t:move("move", 0, 0)
  assert(not isCrateAtHome())
  t:waitUntil(isCrateAtHome)
end)

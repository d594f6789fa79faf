-- How to get the fox about. Places are in tiles from the level's left.
local player = require("player")

local moves = {}

local TILE, BRAKING = 16, 800

local function steerTo(x)
  local fox = player.level.fox
  local gap = x * TILE - fox.x - fox.vx * math.abs(fox.vx) / (2 * BRAKING) - fox.vx / 60
  player.steer(math.abs(gap) < 2.5 and 0 or gap > 0 and 1 or -1)
end

local function isCreatureAhead()
  local fox = player.level.fox
  for _, prop in ipairs(player.propsIn(player.level.actors)) do
    local x, y = prop:getLoc()
    local ahead = (x - fox.x) * fox.facing
    if prop ~= fox.sprite and prop:getClip() and math.abs(y - 8 - fox.y) < 6 and ahead > 0 and ahead < 34 then
      return true
    end
  end
end

-- Steers until she has been in the air and is down again.
function moves.fly(x)
  local fox = player.level.fox
  for _ = 1, 20 do
    if not fox.floor then break end
    steerTo(x)
    coroutine.yield()
  end
  while not fox.floor do
    steerTo(x)
    coroutine.yield()
  end
end

function moves.jump(x)
  player.hold("jump", true)
  moves.fly(x)
  player.hold("jump", false)
  coroutine.yield()
end

-- Runs past a place at full speed, over any creature.
function moves.run(x)
  local fox = player.level.fox
  local direction = x * TILE > fox.x and 1 or -1
  while (x * TILE - fox.x) * direction > 0 do
    player.steer(direction)
    if fox.floor and isCreatureAhead() then moves.jump(x) else coroutine.yield() end
  end
  while not fox.floor and fox.sinceFloor > 0.05 and fox.vy < 100 do
    steerTo(x)
    coroutine.yield()
  end
end

local function placeOfCrate()
  for _, prop in ipairs(player.propsIn(player.level.back)) do
    if prop:getClip() == "crate" then return prop:getWorldLoc() / TILE end
  end
end

-- Gets behind the crate, pushes it to a place, and climbs onto it.
function moves.mountCrateAt(x)
  local fox, direction = player.level.fox, x > placeOfCrate() and 1 or -1
  while (x - placeOfCrate()) * direction > 0 do
    player.steer(direction)
    local isBehind = (placeOfCrate() - fox.x / TILE) * direction > 0.6
    if fox.floor and not isBehind then moves.jump(placeOfCrate() - 1.5 * direction) else coroutine.yield() end
  end
  repeat moves.jump(placeOfCrate()) until fox.floor and fox.floor:getMass() > 0
end

function moves.leap(from, to)
  moves.run(from)
  moves.jump(to)
end

function moves.standAt(x, condition)
  local fox = player.level.fox
  repeat
    steerTo(x)
    coroutine.yield()
  until fox.floor and math.abs(fox.x - x * TILE) < 4 and (not condition or condition())
end

function moves.spring(at, to)
  local fox = player.level.fox
  repeat
    steerTo(at)
    coroutine.yield()
  until fox.vy > 400
  moves.fly(to)
end

-- Returns a test of whether a sprite of that clip is within a tile of a place.
function moves.sees(clip, x, y)
  return function()
    for _, layer in ipairs({ player.level.back, player.level.actors }) do
      for _, prop in ipairs({ layer:getPartition():propListForPoint(x * TILE, y * TILE) }) do
        local atX, atY = prop:getWorldLoc()
        if prop:getClip() == clip and math.abs(atX - x * TILE) + math.abs(atY - y * TILE) < TILE / 2 then
          return true
        end
      end
    end
  end
end

-- Waits at the bank for the lift, and rides it to its other end.
function moves.ride(bank, fromX, fromY, toX, toY)
  local isAtStart, isAtEnd = moves.sees("lift", fromX, fromY), moves.sees("lift", toX, toY)
  moves.standAt(bank, function() return not isAtStart() end)
  moves.standAt(bank, isAtStart)
  moves.jump(fromX)
  player.steer(0)
  repeat coroutine.yield() until isAtEnd()
end

-- Follows a route, whose stages begin at its lanterns, and begins a stage again after a fall. Returns the falls.
function moves.follow(route)
  local level, falls = player.level, 0
  while not level.isWon do
    local walker = MOAICoroutine.spawn(function()
      -- So that the creatures are not where they were last time.
      MOAICoroutine.wait(falls * 0.23)
      for _, stage in ipairs(route) do
        if stage.from >= math.floor(level.home.x / TILE) then stage.play() end
      end
    end)
    local seconds = 0
    repeat
      seconds = seconds + coroutine.yield()
      assert(seconds < 100, ("the fox is stuck at %.1f, %.1f"):format(level.fox.x / TILE, level.fox.y / TILE))
    until level.isWon or level.fox.isDown or not walker:isActive()
    local isLost = walker:isActive() and not level.isWon
    walker:stop()
    player.steer(0)
    player.hold("jump", false)
    if not isLost then break end
    falls = falls + 1
    assert(falls < 20, ("the fox keeps falling at %.1f"):format(level.fox.x / TILE))
    repeat coroutine.yield() until not level.fox.isDown
  end
  return falls
end

return moves

-- Runs after Starfall and prints what changes in it.
local bodies, game, screens = require("bodies"), require("game"), require("screens")
local ship, stage = require("ship"), require("stage")

math.randomseed(1)

local function placeOfShip()
  local x, y = stage.sky:worldToWnd(ship.x, ship.y)
  local pointerX, pointerY = MOAIInputMgr.device.pointer:getLoc()
  if math.abs(x - pointerX) + math.abs(y - pointerY) < 1 then return ("pointer %d %d"):format(pointerX, pointerY) end
  if math.abs(ship.x) < stage.halfWidth - 40 then return "large" end
  return ship.x < 0 and "left edge" or "right edge"
end

local function hasBolts()
  for _, body in ipairs(bodies.all) do
    if body.kind == bodies.Kind.BOLT then return true end
  end
  return false
end

local reported = {}
local function report(name, value)
  if reported[name] ~= value then print(name, value) end
  reported[name] = value
end

MOAICoroutine.new():run(function()
  while true do
    report("screen", screens.current)
    report("world", ("%.0f %.0f"):format(2 * stage.halfWidth, 2 * stage.halfHeight))
    report("ship at", placeOfShip())
    report("bolts", hasBolts())
    for _, name in ipairs({ "lives", "wave", "score" }) do report(name, game[name]) end
    coroutine.yield()
  end
end)

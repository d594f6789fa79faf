-- origin: decided
-- frames: 1210
-- A plain ease is advanced from its parent's list, and one with a curve by its own update. Two worlds that differ only
-- in that get the same random changes, from before, between and after their eases, and must agree to the last bit.
local newRandom = require "support.random"
local EASES, TARGETS, FRAMES = 24, 6, 1200
local MODES = { "NORMAL", "REVERSE", "CONTINUE", "CONTINUE_REVERSE", "LOOP", "LOOP_REVERSE", "PING_PONG" }

local function newWorld(hasCurves)
  local random, log = newRandom(5), {}
  local pick, upTo = random.pick, random.upTo
  local groups, targets, eases = {}, {}, {}
  local function note(...)
    for _, value in ipairs { ... } do log[#log + 1] = type(value) == "number" and ("%.9g"):format(value) or value end
  end
  local function noting(event) return function(ease) note(event, ease:getTime()) end end

  local STARTS = {
    function(target) return target:moveLoc(upTo(99), 7, upTo(9) / 5, upTo(11) - 1) end,
    function(target) return target:seekRot(upTo(999) + 0.5, upTo(9) / 5) end,
    function(target) return target:move(1, 2, 3, 0.1, 0.2, upTo(9) / 5) end,
    function(target) return target:moveColor(0.1, 0.2, 0, -0.1, upTo(9) / 5) end,
  }
  local function start(index)
    if eases[index] then eases[index]:stop() end
    eases[index] = pick(STARTS)(pick(targets)):attach(pick(groups))
    if hasCurves then eases[index]:setCurve(MOAIAnimCurve.new()) end
  end

  local CHANGES = {
    function() start(upTo(EASES)) end,
    function() start(upTo(EASES)) end,
    function() start(upTo(EASES)) end,
    function(ease) ease:start(pick(groups)) end,
    function(ease) ease:attach(pick(groups)) end,
    function(ease) ease:stop():start(pick(groups)) end,
    function(ease) ease:detach() end,
    function(ease) ease:pause(upTo(2) == 1) end,
    function(ease) ease:throttle(pick { 1, 1, 0.5, 0 }) end,
    function(ease) ease:setSpeed(pick { 1, 2, -1, 0 }) end,
    function(ease) ease:setTime(upTo(9) / 10) end,
    function(ease) ease:setSpan(pick { 0, 0.1 }, upTo(9) / 5) end,
    function(ease) ease:setMode(MOAITimer[pick(MODES)]) end,
    function(ease) ease:setCurve(MOAIAnimCurve.new()) end,
    function(ease) ease:setLink(1, pick(targets), MOAITransform.ATTR_Y_SCL, 2) end,
    function(ease) ease:reserveLinks(1) end,
    function(ease) ease:setListener(MOAITimer.EVENT_TIMER_END_SPAN, noting("end")) end,
    function(ease) ease:setListener(MOAITimer.EVENT_UPDATE, noting("update")) end,
    function(ease) ease:setNodeLink(MOAITransform.new()) end,
    function(ease) pick(targets):setAttrLink(MOAITransform.ATTR_X_PIV, ease, MOAITimer.ATTR_TIME) end,
    function(ease) pick(targets):moveScl(0.1, 0, 0.2):attach(ease) end,
    function() pick(targets):setLoc(upTo(9), 0) end,
    function() pick(groups):throttle(pick { 1, 1, 2, 0 }) end,
    function() pick(groups):stop():start() end,
    function() if upTo(20) == 1 then pick(groups):clear() end end,
  }
  local function meddle()
    local ease, target = pick(eases), pick(targets)
    note(ease:getTime(), tostring(ease:isBusy()), target:getRot(), target:getLoc())
    note(target:getAttr(MOAIColor.ATTR_G_COL), target:getWorldLoc())
    if upTo(2) == 1 then pick(CHANGES)(ease) end
  end

  for index = 1, 3 do
    groups[index] = MOAIAction.new():start()
    groups[index]:setAutoStop(false)
  end
  for index = 1, TARGETS do targets[index] = MOAIProp2D.new() end
  for index = 1, EASES do start(index) end
  local meddlers = {}
  for index = 1, 4 do meddlers[index] = MOAIScriptAction.new({ onUpdate = meddle }) end
  return log, function() pick(meddlers):stop():start(pick(groups)) end
end

local steady, moveSteadyMeddler = newWorld(false)
local updated, moveUpdatedMeddler = newWorld(true)
MOAICoroutine.new():run(function()
  for _ = 1, FRAMES do
    moveSteadyMeddler()
    moveUpdatedMeddler()
    coroutine.yield()
  end
  local first = 1
  while steady[first] and steady[first] == updated[first] do first = first + 1 end
  print("many readings", #steady > 20 * FRAMES, "first difference", steady[first], updated[first])
end)

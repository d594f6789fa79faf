-- Someone at the controls, who sees the game's state and changes it only by pressing things.
local hands, Level = require("hands"), require("level.level")

local player = {}

local KEYS = { jump = MOAIKeyCode.SPACE, confirm = MOAIKeyCode.RETURN, pause = MOAIKeyCode.ESCAPE,
  up = MOAIKeyCode.UP, down = MOAIKeyCode.DOWN }
local PAD = { jump = "a", confirm = "a", pause = "start", up = "up", down = "down" }
local hasPad, tilt = false, 0

local newLevel = Level.new
function Level.new(...)
  player.level = newLevel(...)
  return player.level
end

function player.usePad(isPlugged)
  player.steer(0)
  hasPad = isPlugged
  hands.plugPad(isPlugged)
end

function player.hold(action, isDown)
  if hasPad then hands.setPad(PAD[action], isDown and 1 or 0) else hands.setKey(KEYS[action], isDown) end
end

function player.tap(action)
  player.hold(action, true)
  MOAICoroutine.wait(0.05)
  player.hold(action, false)
  MOAICoroutine.wait(0.05)
end

function player.steer(direction)
  if direction == tilt then return end
  if hasPad then
    hands.setPad("leftStick", direction)
  else
    if tilt ~= 0 then hands.setKey(tilt > 0 and MOAIKeyCode.RIGHT or MOAIKeyCode.LEFT, false) end
    if direction ~= 0 then hands.setKey(direction > 0 and MOAIKeyCode.RIGHT or MOAIKeyCode.LEFT, true) end
  end
  tilt = direction
end

function player.propsIn(layer)
  return layer:getPartition() and { layer:getPartition():propListForRect(-1e4, -1e4, 1e4, 1e4) } or {}
end

-- The widget that shows the text, or the label on the screen that has it in it.
function player.find(text)
  local widget = MOAIWidget.find(text)
  if widget then return widget end
  for _, layer in ipairs(MOAIRenderMgr.getRenderTable() or {}) do
    for _, prop in ipairs(player.propsIn(layer)) do
      if prop.getString and prop:getString():find(text, 1, true) then return prop end
    end
  end
end

function player.await(text)
  for _ = 1, 36000 do
    local label = player.find(text)
    if label then return label end
    coroutine.yield()
  end
  error("the screen never showed " .. text)
end

-- Moves down the menu until the button with the text has the focus.
function player.choose(text)
  local button = player.await(text)
  MOAICoroutine.wait(0.4)
  for _ = 1, 6 do
    if button:hasFocus() then return player.tap("confirm") end
    player.tap("down")
  end
  error("the cursor never reached " .. text)
end

function player.screenshot(path)
  local image, isDone = MOAIImage.new(), false
  MOAIRenderMgr.grabNextFrame(image, function() isDone = true end)
  repeat coroutine.yield() until isDone
  image:writePNG(path)
end

return player

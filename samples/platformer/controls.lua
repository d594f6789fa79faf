-- What the keyboard and any gamepad mean.
local button, vector = MOAIInputMgr.bindButton, MOAIInputMgr.bindVector

local controls = {
  move = vector("move", "arrows", "wasd", "pad.leftStick", "pad.dpad"),
  jump = button("jump", "space", "@z", "up", "@w", "pad.a", "pad.b"),
  pause = button("pause", "escape", "p", "pad.start"),
}

MOAIWidget.setControls {
  accept = { "return", "space", "@z", "pad.a" },
  back = { "escape", "p", "pad.b", "pad.start" },
  left = { "left", "@a", "pad.left", "pad.leftStick.left" },
  right = { "right", "@d", "pad.right", "pad.leftStick.right" },
  down = { "down", "@s", "pad.down", "pad.leftStick.down" },
  up = { "up", "@w", "pad.up", "pad.leftStick.up" },
}

-- The player has been called away.
local function interrupt() MOAIEventMgr.post("interrupted") end
MOAIInputMgr.setListener(MOAIInputMgr.EVENT_DEVICE_REMOVED, interrupt)
MOAISim.setListener(MOAISim.EVENT_FOCUS, function(hasFocus)
  if not hasFocus then interrupt() end
end)

return controls

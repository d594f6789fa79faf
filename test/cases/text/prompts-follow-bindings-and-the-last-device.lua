-- Each control has an icon of one colour, so a pixel tells which is shown.
-- frames: 100
local canvas = require "support.canvas"
local layer = canvas.open()
local red, green, blue = canvas.stripes({ 1, 0, 0 }), canvas.stripes({ 0, 1, 0 }), canvas.stripes({ 0, 0, 1 })
MOAIInputMgr.bindButton("jump", "pad2.a", "@w")
local label = layer:addText("<action:jump>", 0, 0, {
  markup = true, icons = { w = red, ["pad.a"] = green, mouseLeft = blue },
})

local function lookAfter(frame, title)
  while MOAISim.getElapsedFrames() <= frame do coroutine.yield() end
  print(title, canvas.colorAt(canvas.nextFrame(), 32, 32))
end

MOAICoroutine.spawn(function()
  lookAfter(1, "no gamepad")
  lookAfter(10, "one is connected")
  lookAfter(20, "a key is pressed")
  lookAfter(30, "a stick drifts")
  lookAfter(40, "it is tilted")
  lookAfter(50, "the mouse is nudged")
  lookAfter(60, "the gamepad has gone")
  MOAIInputMgr.bindButton("jump", "mouseLeft", "pad.a")
  lookAfter(70, "bound again")
  MOAIInputMgr.bindButton("jump", "pad.a")
  lookAfter(80, "only on a gamepad")

  local narrow = label:measure()
  MOAIInputMgr.bindButton("jump", "backspace")
  print("a key with no icon gets a wide cap", label:measure() > 2 * narrow)

  local blocks = MOAIFont.new()
  blocks:loadFromBMFont("assets/blocks.fnt")
  local function measure(text) return (layer:addText(text, 0, 0, { font = blocks, markup = true }):measure()) end
  MOAIInputMgr.bindButton("jump", "b")
  print("a bitmap font spells it", measure("<action:jump>") == measure("[B]"))

  label:setString("<icon:late>")
  label:setIcons()
  MOAILogMgr.setLogLevel(MOAILogMgr.LOG_NONE)
  local asText = label:measure()
  MOAITextBox.setDefaultIcons { late = red }
  print("default icons reach a text that is shown", label:measure() < asText / 3)
end)

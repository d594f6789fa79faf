MOAIRenderMgr.getViewport():setFit(480, 270)
MOAIInputMgr.bindVector("move", "wasd", "arrows", "pad.leftStick", "pad.dpad")
MOAIInputMgr.bindButton("pause", "escape", "pad.start")
MOAITextBox.setDefaultIcons("art/sheet.json")
MOAIWidget.setTheme {
  colors = { accent = "#62d6cf", surface = "#191436e8", control = "#3b2f7a" },
  sounds = { focus = "sounds/blip.ogg", change = "sounds/blip.ogg", accept = "sounds/gem.ogg" },
}

local title, play = require("screens.title"), require("screens.play")
MOAICoroutine.spawn(function()
  while MOAICoroutine.callInScope(title) do
    MOAIRenderMgr.transition("dissolve", 0.6)
    MOAICoroutine.callInScope(play)
    MOAIRenderMgr.transition("wipe", 0.5)
  end
  MOAISim.exit()
end)

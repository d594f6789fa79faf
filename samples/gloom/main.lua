local profile, play = require("profile"), require("play")
MOAIRenderMgr.getViewport():setFit(480, 270)
MOAIInputMgr.bindVector("move", "wasd", "arrows", "pad.leftStick", "pad.dpad")
MOAIInputMgr.bindButton("pause", "escape", "pad.start")
MOAITextBox.setDefaultIcons("art/sheet.json")
MOAIWidget.setTheme("theme.json")

---@return string? choice
local function title()
  local layer = MOAIRenderMgr.addLayer()
  layer:addSprite("art/night.png")
  layer:addEffect("effects/motes.pex", 0, 0)
  layer:addSprite("art/logo.png", 0, 200):seekLoc(0, 80, 1.2, MOAIEaseType.ELASTIC)
  if profile.saved.best > 0 then layer:addText(profile.say("best", profile.saved.best), 0, -120, { size = 9 }) end
  MOAIUntzSystem.playMusic("music/title.ogg")
  local menu = layer:addPanel { width = 130, data = profile.saved, onCommit = profile.save }
  menu:setLoc(0, -25)
  menu:addButton("play")
  menu:addField("", { id = "name", placeholder = "name", maxLength = 14 })
  menu:addButton("options", { onClick = profile.showOptions })
  menu:addButton("quit")
  return menu:wait()
end

MOAICoroutine.spawn(function()
  repeat
    local choice = MOAICoroutine.callInScope(title)
    MOAIRenderMgr.transition("dissolve", 0.6)
    if choice == "play" then MOAICoroutine.callInScope(play) end
    MOAIRenderMgr.transition("wipe", 0.5)
  until choice == "quit"
  MOAISim.exit()
end)

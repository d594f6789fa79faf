local profile, options = require("profile"), require("screens.options")

---@return boolean plays
return function()
  local layer, saved = MOAIRenderMgr.addLayer(), profile.saved
  layer:addSprite("art/night.png")
  layer:addEffect("effects/motes.pex", 0, 0)
  local logo = layer:addSprite("art/logo.png", 0, 80)
  logo:setScl(0, 0)
  logo:seekScl(1, 1, 1.2, MOAIEaseType.ELASTIC)
  if saved.best > 0 then layer:addText(profile.say("best", saved.best), 0, -120, { size = 9 }) end
  MOAIUntzSystem.playMusic("music/title.ogg")

  local menu = layer:addPanel { width = 130, data = saved, onCommit = profile.save }
  menu:setLoc(0, -25)
  menu:addButton("play")
  menu:addField("", { id = "name", placeholder = "name", maxLength = 14 })
  menu:addButton("options", { onClick = function() MOAICoroutine.spawn(MOAICoroutine.callInScope, options) end })
  menu:addButton("quit")
  local choice
  repeat choice = menu:wait() until choice
  return choice == "play"
end

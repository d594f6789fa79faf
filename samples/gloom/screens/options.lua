local profile = require("profile")

return function()
  local menu = MOAIRenderMgr.addLayer():addPanel {
    modal = true, width = 220, data = profile.saved, onChange = profile.apply, onCommit = profile.save,
  }
  menu:addSlider("music", { id = "music" })
  menu:addSlider("sounds", { id = "sounds" })
  menu:addToggle("fullscreen", { value = MOAISim.isFullscreen(), onChange = MOAISim.setFullscreen })
  menu:addChoice("language", { id = "language", options = { "English", "Русский" }, values = { "en", "ru" } })
  for _, action in ipairs { "dash", "bag" } do menu:addBinding(action, action, { id = action }) end
  menu:addButton("back")
  menu:wait()
end

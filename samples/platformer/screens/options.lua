local profile = require("profile")

---@param isFullscreen boolean
local function setFullscreen(isFullscreen)
  MOAISim.setFullscreen(isFullscreen)
  MOAISim.saveOptions()
end

---@param y number
return function(y)
  local menu = MOAIRenderMgr.addLayer():addPanel { width = 150 }
  menu:setLoc(0, y)
  local volumes = menu:addPanel {
    gap = 1, data = profile.settings, onChange = profile.applySettings, onCommit = profile.save,
  }
  volumes:addSlider("options.music", { id = "music", max = profile.LOUDEST, step = 1 })
  volumes:addSlider("options.sounds", { id = "sounds", max = profile.LOUDEST, step = 1 })
  menu:addToggle("options.fullscreen", { value = MOAISim.isFullscreen(), onChange = setFullscreen })
  menu:addButton("menu.back")
  menu:wait()
end

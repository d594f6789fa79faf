-- A complete options screen. Requiring it applies what was saved, and calling it shows the screen.
local settings = MOAISaveData.read("options") or
  { music = 0.8, sounds = 0.8, language = "en", jump = { "space", "pad.a" }, dash = { "shift", "pad.x" } }

local function apply()
  MOAIUntzSystem.getMusicBus():setVolume(settings.music)
  MOAIUntzSystem.getSoundBus():setVolume(settings.sounds)
  local isArabic = settings.language == "ar"
  MOAIWidget.setLanguage(isArabic and MOAIResourceMgr.get("strings/ar.po") or nil, isArabic)
  for _, action in ipairs { "jump", "dash" } do MOAIInputMgr.bindButton(action, unpack(settings[action])) end
end
apply()

local function save() return MOAISaveData.write("options", settings), MOAISim.saveOptions() end

return function()
  local menu = MOAIRenderMgr.addLayer():addPanel { modal = true, data = settings, onChange = apply, onCommit = save }
  menu:addLabel("Options", { style = "heading" })
  menu:addSlider("Music", { id = "music" })
  menu:addSlider("Sounds", { id = "sounds" })
  menu:addToggle("Full screen", { value = MOAISim.isFullscreen(), onChange = MOAISim.setFullscreen })
  menu:addChoice("Language", { id = "language", options = { "English", "العربية" }, values = { "en", "ar" } })
  menu:addBinding("Jump", "jump", { id = "jump" })
  menu:addBinding("Dash", "dash", { id = "dash" })
  menu:addButton("Back")
  menu:wait()
end

-- What is kept from one night to the next, and the screen that changes it.
local saved = MOAISaveData.read("profile") or { music = 0.6, sounds = 0.8, language = "en", name = "", best = 0,
  dash = { "space", "pad.x" }, bag = { "tab", "pad.y" } }
local profile = { saved = saved }

local function apply()
  profile.strings = assert(MOAIResourceMgr.get("strings/" .. saved.language .. ".po"))
  MOAIWidget.setLanguage(profile.strings)
  MOAIUntzSystem.getMusicBus():setVolume(saved.music)
  MOAIUntzSystem.getSoundBus():setVolume(saved.sounds)
  for _, action in ipairs { "dash", "bag" } do MOAIInputMgr.bindButton(action, unpack(saved[action])) end
end
apply()

function profile.save() return MOAISaveData.write("profile", saved), MOAISim.saveOptions() end
---@type fun(key: string, ...: string|number): string
function profile.say(key, ...) return (profile.strings:lookup(key):format(...)) end

local function options()
  local layer = MOAIRenderMgr.addLayer()
  local menu = layer:addPanel { modal = true, data = saved, onChange = apply, onCommit = profile.save }
  for _, bus in ipairs { "music", "sounds" } do menu:addSlider(bus, { id = bus, width = 200 }) end
  menu:addToggle("fullscreen", { value = MOAISim.isFullscreen(), onChange = MOAISim.setFullscreen })
  menu:addChoice("language", { id = "language", options = { "English", "Русский" }, values = { "en", "ru" } })
  for _, action in ipairs { "dash", "bag" } do menu:addBinding(action, action, { id = action }) end
  menu:addButton("back")
  menu:wait()
end

function profile.showOptions() MOAICoroutine.spawn(MOAICoroutine.callInScope, options) end

return profile

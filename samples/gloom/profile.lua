-- What is kept from one night to the next.
local profile = {}
local saved = MOAISaveData.read("profile") or
  { music = 0.6, sounds = 0.8, language = "en", name = "", best = 0, dash = { "space", "pad.x" }, bag = { "tab", "pad.y" } }
local strings ---@type MOAITextBundle
profile.saved = saved

function profile.apply()
  strings = assert(MOAIResourceMgr.get("strings/" .. saved.language .. ".po"))
  MOAIWidget.setLanguage(strings)
  MOAIUntzSystem.getMusicBus():setVolume(saved.music)
  MOAIUntzSystem.getSoundBus():setVolume(saved.sounds)
  for _, action in ipairs { "dash", "bag" } do MOAIInputMgr.bindButton(action, unpack(saved[action])) end
end

function profile.save() return MOAISaveData.write("profile", saved), MOAISim.saveOptions() end

---@type fun(key: string, ...: string|number): string
function profile.say(key, ...) return (strings:lookup(key):format(...)) end

profile.apply()
return profile

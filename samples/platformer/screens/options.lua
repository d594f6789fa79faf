local language, menu, profile = require("language"), require("screens.menu"), require("profile")

---@param name "music"|"sounds"
---@return MenuItem
local function volume(name)
  return {
    key = "options." .. name,
    value = function()
      return ("●"):rep(profile.settings[name]) .. ("○"):rep(profile.LOUDEST - profile.settings[name])
    end,
    change = function()
      profile.settings[name] = (profile.settings[name] + 1) % (profile.LOUDEST + 1)
      profile.applySettings()
      profile.save()
    end,
  }
end

local fullscreen = {
  key = "options.fullscreen",
  value = function() return language.say(MOAISim.isFullscreen() and "options.on" or "options.off") end,
  change = function()
    MOAISim.setFullscreen(not MOAISim.isFullscreen())
    MOAISim.saveOptions()
  end,
}

---@param y number
return function(y)
  menu({ volume("music"), volume("sounds"), fullscreen, { key = "menu.back" } },
    { y = y, width = 132, back = "menu.back" })
end

local language, profile, ui = require("language"), require("profile"), require("ui")
local Level, menu, options = require("level.level"), require("screens.menu"), require("screens.options")

local MENU_Y = -22

---@param choice? string the last one
---@return string choice
local function ask(choice)
  local layer = MOAIRenderMgr.addLayer()
  local logo = layer:addSprite("art/logo.json", 0, 54)
  logo:playClip(language.code)
  ui.addText(layer, language.say("title.hint"), 0, -82, { size = 6.5 })
  local items = { "title.new", "title.language", "menu.options", "title.quit" }
  if profile.journey then table.insert(items, 1, "title.continue") end
  while true do
    choice = menu(items, { y = MENU_Y, selected = choice })
    if choice ~= "menu.options" then return choice end
    MOAICoroutine.callInScope(options, MENU_Y)
  end
end

---@return boolean wantsToPlay
return function()
  Level.showCamp()
  ui.fadeIn()
  local choice = MOAICoroutine.callInScope(ask)
  while choice == "title.language" do
    profile.settings.language = language.code == "en" and "ar" or "en"
    profile.applySettings()
    profile.save()
    choice = MOAICoroutine.callInScope(ask, choice)
  end
  if choice == "title.new" then profile.startLevel(1) end
  ui.fadeOut()
  return choice ~= "title.quit"
end

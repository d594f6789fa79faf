local language, profile, ui = require("language"), require("profile"), require("ui")
local Level, menu = require("level.level"), require("screens.menu")

---@param names string[]
return function(names)
  local camp = Level.showCamp()
  camp.fox.isCheering = true
  camp:setOffFireworks(160, 135, math.huge)

  local layer, edge = MOAIRenderMgr.addLayer(), 88 * language.direction
  ui.addPanel(layer, 0, 32, 204, 76)
  ui.addText(layer, language.say("ending"), 0, 57, { size = 14, color = ui.GOLD })
  ui.addText(layer, language.say("ending.story"), 0, 39, { size = 8 })
  for row, name in ipairs(names) do
    local best, y = profile.best[name], 32 - 12 * row
    local score = language.say("ending.best", best.star, best.firefly, language.clock(best.seconds))
    ui.addText(layer, language.say("level." .. name), -edge, y, { size = 8, align = language.startSide })
    ui.addText(layer, score, edge, y, { size = 8, color = ui.GOLD, align = language.endSide })
  end
  ui.fadeIn()
  menu({ "menu.onward" }, { y = -24, width = 80 })
  ui.fadeOut()
end

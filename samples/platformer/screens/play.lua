local controls, language, profile, ui = require("controls"), require("language"), require("profile"), require("ui")
local Level, hud = require("level.level"), require("level.hud")
local menu, options = require("screens.menu"), require("screens.options")

---@return boolean goesOn
local function pause()
  local layer = MOAIRenderMgr.addLayer()
  layer:addRect(0, 0, 320, 180, ui.INK .. "90")
  ui.addText(layer, language.say("pause"), 0, 42, { size = 18, color = ui.GOLD })
  local items = { "pause.resume", "menu.options", "pause.leave" }
  local choice
  while true do
    choice = menu(items, { y = -8, width = 132, selected = choice, back = "pause.resume" })
    if choice ~= "menu.options" then return choice == "pause.resume" end
    MOAICoroutine.callInScope(options, -14)
  end
end

---@param level Level
---@param name string
local function showResult(level, name)
  local result = { firefly = level.found.firefly, star = level.found.star, seconds = level.journey.seconds }
  profile.noteResult(name, result)
  MOAICoroutine.wait(2.2)
  local layer, x = MOAIRenderMgr.addLayer(), -62 -- Beside the beacon.
  ui.addPanel(layer, x, 18, 160, 92)
  ui.addText(layer, language.say("result"), x, 50, { size = 14, color = ui.GOLD })
  for star = 1, level.total.star do
    MOAICoroutine.wait(0.25)
    local sprite = ui.addThing(layer, "star", x + (star - (level.total.star + 1) / 2) * 26 * language.direction, 24)
    if star <= result.star then
      ui.pop(sprite)
      MOAIUntzSystem.playSound("sounds/firefly.ogg", 1, 1 + star / 4)
    else
      sprite:stopClip()
      sprite:setColor(0.12, 0.1, 0.2, 0.5)
    end
  end
  local fireflies = language.count("fireflies", result.firefly)
  ui.addText(layer, language.say("result.found", fireflies, level.total.firefly), x, 0)
  local best = language.clock(profile.best[name].seconds)
  ui.addText(layer, language.say("result.time", language.clock(result.seconds), best), x, -15)
  menu({ "menu.onward" }, { x = x, y = -46 })
end

---@param name string
---@return boolean isWon
return function(name)
  local level = Level.new(name, profile.journey)
  level.scope:enter(function() MOAICoroutine.spawn(hud, level) end)
  ui.fadeIn()
  local wantsPause
  MOAIEventMgr.addListener("interrupted", function() wantsPause = true end)
  MOAIEventMgr.addListener("lantern lit", profile.save)

  while not level.isWon do
    wantsPause = false
    level.journey.seconds = level.journey.seconds + coroutine.yield()
    if wantsPause or controls.pause:down() then
      level.scope:pause()
      profile.save()
      if not MOAICoroutine.callInScope(pause) then break end
      level.scope:pause(false)
    end
  end
  if level.isWon then showResult(level, name) end
  ui.fadeOut()
  return level.isWon
end

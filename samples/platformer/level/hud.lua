-- Hearts, what has been found, the text of signs, and touch controls. A right-to-left language mirrors it.
local language, ui = require("language"), require("ui")

local TOP = 79

---Runs for as long as the level does.
---@param level Level
return function(level)
  local layer, side = MOAIRenderMgr.addLayer(), language.direction
  local hearts, counters, shown = {}, {}, {}
  layer:addRect(115 * side, TOP, 84, 16, ui.INK .. "90")
  layer:addRect(-135 * side, TOP, 44, 16, ui.INK .. "90")
  for heart = 1, level.fox.HEARTS do hearts[heart] = ui.addThing(layer, "heart", (heart * 13 - 161) * side, TOP) end
  for kind, x in pairs({ firefly = 82, star = 128 }) do
    local icon = ui.addThing(layer, kind, x * side, TOP)
    if kind == "star" then icon:setScl(0.75, 0.75) end
    counters[kind] = ui.addText(layer, "", (x + 9) * side, TOP, { size = 8, align = language.startSide })
  end
  local strip = layer:addRect(0, -76, 320, 16, ui.INK .. "b0")
  local hint = ui.addText(layer, "", 0, -76, { size = 8 })
  -- These show only on a touch screen. A thumb's places are the same in every language.
  layer:addStick("move", { rightToLeft = false, width = 52, height = 52 })
  layer:addTouchButton("jump", { rightToLeft = false, text = "▲", margin = 10 })
  layer:addTouchButton("pause", { anchor = "top", text = "II", width = 18, height = 18, margin = 2 })

  while true do
    for number, heart in ipairs(hearts) do
      local clip = number <= level.fox.hearts and "heart" or "heart lost"
      if heart:getClip() ~= clip then ui.pop(heart) end
      heart:playClip(clip)
    end
    for kind, counter in pairs(counters) do
      if shown[kind] and shown[kind] ~= level.found[kind] then ui.pop(counter) end
      shown[kind] = level.found[kind]
      counter:setString(("%d/%d"):format(level.found[kind], level.total[kind]))
    end
    strip:setVisible(level.hint ~= nil)
    hint:setString(level.hint and language.say(level.hint) or "")
    coroutine.yield()
  end
end

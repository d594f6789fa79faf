local language, ui = require("language"), require("ui")

local BAR_WIDTH = 120
-- Long enough to read the level's name, however fast the disk is.
local SHORTEST_SECONDS = 0.9

---Loads files in the background, while the fox runs along a bar.
---@param heading string
---@param patterns string[]
---@return MOAIResourcePackage
return function(heading, patterns)
  local files, layer = MOAIResourcePackage.new(patterns):load(), MOAIRenderMgr.addLayer()
  local start, length = -language.direction * BAR_WIDTH / 2, language.direction * BAR_WIDTH
  MOAIUntzSystem.playMusic(nil)
  layer:addRect(0, 0, 320, 180, ui.INK)
  ui.addText(layer, language.say(heading), 0, 30, { size = 16, color = ui.GOLD })
  ui.addText(layer, language.say("loading"), 0, -34, { size = 7 })
  layer:addRect(0, -22, BAR_WIDTH, 3, "#54406a")
  local bar, fox = layer:addRect(start, -22, 1, 3, "#ff8a2f"), layer:addSprite("art/fox.json")
  bar:setPiv(-0.5, 0)
  fox:setScl(language.direction, 1)
  fox:playClip("run")
  ui.fadeIn()

  local shown = 0
  repeat
    bar:setScl(length * shown, 1)
    fox:setLoc(start + length * shown, -9)
    shown = math.min(shown + coroutine.yield() / SHORTEST_SECONDS, files:getProgress())
  until shown == 1
  assert(#files:getErrors() == 0, files:getErrors()[1])
  ui.fadeOut()
  return files
end

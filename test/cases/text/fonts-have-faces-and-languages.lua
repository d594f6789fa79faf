-- A collection's other fonts and a variable font's named weights can be chosen, and so can a language's letters.
-- frames: 60
local stage = require "support.stage"
local lettering = require "support.lettering"
local load, show = lettering.load, lettering.show

local function look(label, font, text, shapes)
  show(font, text, 32, shapes)
  stage.look(label, 4, 16, 20, 16, 28, 16)
end

MOAICoroutine.spawn(function()
  local family, weights = load("family.ttc"), MOAIResourceMgr.get("assets/fonts/weights.ttf")
  print(table.concat(family:getFaceNames(), ", "), table.concat(weights:getFaceNames(), ", "))
  local right = family:withFace("bars-right")
  look("the first face", family, "A")
  look("another", right, "A")
  print(lettering.logOf(function() print((family:withFace("Middle"))) end))

  local bold = weights:withFace("Bold")
  look("regular", weights, "A", true)
  look("bold", bold, "A", true)
  look("bold and plain", bold, "A")
  print("advances", (show(weights, "AAA", 32, true):measure()), (show(bold, "AAA", 32, true):measure()))

  look("no language", weights, "B", true)
  weights:setLanguage("sr_RS.UTF-8")
  stage.look(weights:getLanguage(), 4, 16, 20, 16, 28, 16)
  MOAISerializer.serializeToFile("bold.lua", weights:withFace("bold"))
  weights:setLanguage("ru")
  stage.look("ru", 4, 16, 20, 16, 28, 16)
  print(lettering.logOf(function() weights:setLanguage("not a tag") end), weights:getLanguage())

  local saved = dofile("bold.lua")
  look("saved as " .. saved:getLanguage(), saved, "A", true)
end)

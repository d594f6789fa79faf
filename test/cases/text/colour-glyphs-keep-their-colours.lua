-- Layered and bitmap emoji are drawn in their own colours, in plain boxes, shaped boxes and labels.
-- frames: 200
local stage = require "support.stage"
local lettering = require "support.lettering"
local write = require "support.write"
local load, show = lettering.load, lettering.show

local APPLE, HEART, AS_EMOJI = "\240\159\141\142", "\226\157\164", "\239\184\143"
local MAN, JOINER, WOMAN = "\240\159\145\168", "\226\128\141", "\240\159\145\169"

local function lookAtHalves(label) stage.look(label, 8, 16, 24, 16) end

MOAICoroutine.spawn(function()
  for _, name in ipairs({ "layers.ttf", "cbdt.ttf", "sbix.ttf" }) do
    for _, shapes in ipairs({ false, true }) do
      show(load(name), "<c:ff0>" .. APPLE, 32, shapes)
      lookAtHalves(name .. (shapes and " shaped" or " plain"))
    end
    show(load(name), APPLE, 12, true)
    stage.look("small, and nothing beyond it", 3, 6, 9, 6, 14, 6, 3, 14)
  end

  show(load("layers.ttf"), APPLE, 32):setColor(1, 1, 1, 0.4)
  lookAtHalves("a box fades")
  stage.layer():clear()
  local label = stage.layer():addText(APPLE, 16, 16, { font = load("layers.ttf"), size = 32, color = "#0f0" })
  lookAtHalves("a label")
  label:setColor(0.4, 0.4, 0.4, 0.4)
  lookAtHalves("a label fades")

  local text = MOAIFont.new()
  text:load("font.ttf")
  text:setFallback(load("layers.ttf"))
  for _, case in ipairs({
    { "from the fallback", APPLE },
    { "a heart is text", HEART },
    { "unless it is selected", HEART .. AS_EMOJI },
    { "side by side", MAN .. WOMAN },
    { "joined", MAN .. JOINER .. WOMAN },
  }) do
    show(text, case[2], 24, true)
    stage.look(case[1], 10, 12, 30, 12)
  end
  show(text, "<c:0f0>\226\150\136" .. APPLE, 24)
  stage.look("a letter beside it has the text's colour", 10, 12, 24, 12)

  local paints = load("paints.ttf")
  for index, kind in ipairs({ "linear", "radial", "rotated", "source in", "screen", "text colour", "another glyph" }) do
    show(paints, string.char(96 + index), 32, true)
    stage.look(kind, 6, 16, 25, 16)
  end

  local function complain(font, character)
    print(lettering.logOf(function() font:preloadGlyphs(character, 32) end))
    show(font, character, 32)
    lookAtHalves("instead")
  end
  complain(paints, "h")
  complain(paints, "i")
  complain(load("svg.ttf"), APPLE)
  local function spoil(name, from, to)
    write("assets/fonts/spoilt.ttf", (io.open("assets/fonts/" .. name, "rb"):read("*a"):gsub(from, to)))
    return load("spoilt.ttf")
  end
  complain(spoil("cbdt.ttf", "IDAT", "IDAX"), APPLE)
  print(lettering.logOf(function() spoil("sbix.ttf", "png ", "tiff"):preloadGlyphs(APPLE, 32) end))
  print("done")
end)

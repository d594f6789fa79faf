-- What a script's effect is told, what it can change, and what happens when it misbehaves.
-- frames: 200
local canvas = require "support.canvas"
local lettering = require "support.lettering"
local layer = canvas.open()
local BLOCK = "\226\150\136"

local function show(text)
  layer:clear()
  return layer:addText(text, 0, 0, { markup = true, size = 16, color = "#f00" })
end

-- Prints the colours at the centre, to its right, and above it.
local function look(title)
  local frame = canvas.nextFrame()
  print(title, canvas.colorAt(frame, 32, 32), canvas.colorAt(frame, 52, 32), canvas.colorAt(frame, 32, 12))
end

local function try(title, effect)
  MOAITextBox.defineEffect("own", effect)
  look(title)
end

MOAICoroutine.spawn(function()
  local label = show("<own>" .. BLOCK)
  try("nothing", function() end)
  try("right", function(glyph) glyph.x = 20 end)
  try("up", function(glyph) glyph.y = 20 end)
  try("larger", function(glyph) glyph.scale = 5 end)
  try("green", function(glyph) glyph.r, glyph.g = 0, glyph.r end)
  try("unseen", function(glyph) glyph.opacity = 0 end)
  print(lettering.logOf(function() try("misspelt", function(glyph) glyph.y, glyph.rotation = 20, 1 end) end))
  print(lettering.logOf(function() try("no number", function(glyph) glyph.y = "20" end) end))
  try("replacing its text", function()
    label:setString("<c:00f>" .. BLOCK)
    label:measure()
  end)

  local seen = {}
  MOAITextBox.defineEffect("own", function(glyph) seen[glyph.index] = glyph.strength end)
  for _, text in ipairs({ "a <own:2>b c</>d", "<own>fi é بَ", "<own>مرحبا بكم", "<own:3><wave>a</wave>b</own>c" }) do
    seen = {}
    show(text)
    canvas.nextFrame()
    local calls = {}
    for index = 1, 9 do calls[index] = seen[index] or "-" end
    print(text, table.concat(calls))
  end

  MOAITextBox.defineEffect("own", function(glyph) seen[glyph.index] = glyph.age end)
  label = show("<own>ab")
  canvas.nextFrame()
  print("untyped, its age is", seen[1])
  label:setSpeed(10)
  MOAICoroutine.blockOnAction(label:spool())
  canvas.nextFrame()
  print("typed, the first is older by", ("%.1f"):format(seen[1] - seen[2]))

  for _, name in ipairs({ "wave", "shake", "pulse", "rainbow", "fade", "pop" }) do
    show("<" .. name .. ":2>abc")
    local first = canvas.nextFrame()
    MOAICoroutine.wait(0.1)
    print(name, "moves when it is not typed", canvas.countDifferences(first, canvas.nextFrame()) > 0)
  end
  for _, name in ipairs({ "fade", "pop" }) do
    label = show("<" .. name .. ">a")
    MOAICoroutine.blockOnAction(label:spool())
    local young = canvas.nextFrame()
    MOAICoroutine.wait(0.3)
    local settled = canvas.nextFrame()
    show("a")
    print(name, "settles", canvas.countDifferences(young, settled) > 0,
      canvas.countDifferences(settled, canvas.nextFrame()))
  end

  label = show("<wave>a")
  local width = label:measure()
  label:setStyle("wave", MOAITextStyle.new())
  label:getStyle("wave"):setSize(64)
  print("a style's name wins", label:measure() > 3 * width)
end)

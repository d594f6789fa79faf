-- Icons, key caps and effects in lines of both directions, in a pixel font and in a plain box.
-- frames: 20
-- image: 0.03
local write = require "support.write"
MOAISim.openWindow("case", 400, 300)
MOAIGfxDevice.getFrameBuffer():setClearColor(0.2, 0.25, 0.35, 1)
local layer = MOAIRenderMgr.addLayer()
write("assets/icons.json", [[{"frames": {
  "one.png": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}},
  "trimmed": {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "trimmed": true,
    "spriteSourceSize": {"x": 8, "y": 0, "w": 8, "h": 8}, "sourceSize": {"w": 16, "h": 16}}
}, "meta": {"image": "tiles.png"}}]])
MOAITextBox.setDefaultIcons { "assets/icons.json", quad = "assets/quad.png" }
MOAIInputMgr.bindButton("jump", "space")
MOAIInputMgr.bindButton("use", "pad.x")
MOAIInputMgr.bindButton("unbound")
MOAIInputMgr.bindVector("move", "wasd")
MOAIInputMgr.bindVector("aim", "arrows")
MOAITextBox.defineEffect("lean", function(glyph) glyph.angle = 20 * glyph.strength end)
local blocks = MOAIFont.new()
blocks:loadFromBMFont("assets/blocks.fnt")

local y = 145
local function add(text, style)
  style.markup, style.align, style.valign, style.size = true, "left", "top", style.size or 20
  local label = layer:addText(text, -190, y, style)
  y = y - select(2, label:measure()) - 4
end
add("An <icon:quad>, <icon:one> and (<icon:trimmed>) <icon:quad,2> big", { color = "#fd3" })
add("אחת <icon:quad> שתיים <action:use> שלוש", {})
add("<action:jump> <action:use> <action:move> <action:aim> <action:unbound>", { outline = "#000" })
add("Small <action:jump> and <action:move>, <icon:quad> too", { size = 12 })
add("<wave:2>wave <icon:quad> é</> <rainbow>rainbow</> <lean>lean</> <lean:-1><icon:quad></>", { outline = "#000" })
add("<wave:2>مرحبا بكم في اللعبة</> <pulse:3>office</>", { color = "#8f8" })
add("AB<icon:quad><wave:2>ABC</> <action:jump>", { font = blocks })

local box = MOAITextBox.new()
box:setFont(MOAIFont.getDefault())
box:setTextSize(20)
box:setRect(-190, y - 40, 190, y)
box:setYFlip(true)
box:setString("A plain <icon:quad> <shake:2>box</> <action:jump>")
layer:insertProp(box)

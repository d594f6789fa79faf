-- The part of the lines that valign names is at the label's y.
MOAISim.openWindow("case", 64, 64)
local layer = MOAIRenderMgr.addLayer()
local blocks = MOAIFont.new()
blocks:loadFromBMFont("assets/blocks.fnt")

for _, font in ipairs({ MOAIFont.getDefault(), blocks }) do
  for _, valign in ipairs({ "top", "center", "baseline", "bottom" }) do
    local _, bottom, _, top = layer:addText("A\nB", 0, 0, { font = font, size = 10, valign = valign }):getRect()
    print(valign, ("%.1f %.1f"):format(bottom + 0.01, top + 0.01))
  end
end

local spaced = layer:addText("A\nB\nC", 0, 0, { size = 10, lineSpacing = 5, height = 30 })
print("two spaced lines", ("%.1f"):format(select(2, spaced:measure())), spaced:more())

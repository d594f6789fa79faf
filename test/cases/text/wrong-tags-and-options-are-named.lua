-- A wrong option refuses the call, and a tag with a wrong value stays in sight.
local lettering = require "support.lettering"
local layer = require("support.stage").layer()

for _, style in ipairs({
  { outlin = "#000" }, { valign = "middle" }, { outline = "black" }, { outline = { 255, 0, 0 } }, { shadow = true },
  { outline = "#000", outlineWidth = -1 }, { outlineWidth = 2 }, { shadowBlur = 2 },
  { shadow = "#000", shadowOffset = 2 }, { markup = 1 }, { speed = "fast" }, { icons = { a = "assets/quad.png" } },
  { markup = true, icons = "assets/quad.png" }, { markup = true, icons = { a = 1 } },
  { markup = true, icons = { a = "assets/quad.png#frame" } }, { markup = true, icons = { [5] = "assets/quad.png" } },
}) do
  print(lettering.logOf(function() assert(layer:addText("a", 0, 0, style) == nil) end))
end

local label = layer:addText("", 0, 0, { markup = true })
print(lettering.logOf(function()
  label:setOutline("#000", 1 / 0)
  label:setShadow("#000", 1 / 0)
  label:setIcons(5)
  MOAITextBox.defineEffect("pause", print)
  MOAITextBox.defineEffect("two words", print)
end))

for _, text in ipairs({
  "<pause:long>", "<pause:-1>", "<speed:0>", "<wave:big>", "<wave:1,2,3>", "<icon:>", "<icon:none>", "<icon:a,0>",
  "<action:none>", "<cue:>", "<pause>", "<wvae>", "</wave>",
}) do
  label:setString(text)
  local width
  local warning = lettering.logOf(function() width = label:measure() end)
  print(text, width == layer:addText(text):measure(), warning)
end

label:setString(("<wave>"):rep(9))
print(lettering.logOf(function() label:measure() end))

label:setString("<action:late>")
MOAILogMgr.setLogLevel(MOAILogMgr.LOG_NONE)
local asText = label:measure()
MOAIInputMgr.bindButton("late", "x")
print("an action that is bound later is shown", label:measure() < asText / 3)

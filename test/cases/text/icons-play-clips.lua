-- An icon that names a clip loops through its frames, and is typed as a letter is.
-- frames: 100
-- exit: 1
-- stderr: a mistake in an effect
local canvas = require "support.canvas"
local write = require "support.write"
local layer = canvas.open()

local image = MOAIImage.new()
image:init(2, 1)
image:setRGBA(0, 0, 1, 0, 0, 1)
image:setRGBA(1, 0, 0, 1, 0, 1)
image:writePNG("two.png")
write("two.json", [[{"frames": [
  {"filename": "red", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 200},
  {"filename": "green frame", "frame": {"x": 1, "y": 0, "w": 1, "h": 1}, "duration": 200}
], "meta": {"image": "two.png", "frameTags": [{"name": "blink", "from": 0, "to": 1}]}}]])

local function center() return canvas.colorAt(canvas.nextFrame(), 32, 32) end

MOAICoroutine.spawn(function()
  local label = layer:addText("<icon:blink>", 0, 0, {
    markup = true, color = "#00f", icons = { "two.json", named = "two.json#green frame" },
  })
  for _ = 1, 3 do
    print("the clip", center())
    MOAICoroutine.wait(0.2)
  end
  label:setString("<icon:named>")
  print("a named frame", center())
  label:setReveal(0)
  print("not typed yet", center())

  MOAITextBox.defineEffect("broken", function() error("a mistake in an effect") end)
  label:setString("<broken><icon:red>")
  print("drawn without its effect", center())
  label:destroy()
end)

-- Each built-in transition and a file, two fifths of the way from a screen that has already ended.
-- origin: decided
-- frames: 220
-- image: 0.02
local looks, write = require "support.looks", require "support.write"
MOAISim.openWindow("case", 480, 240)
write("blinds.glsl", [[
varying vec2 uv;
uniform sampler2D image;
uniform float progress;
void main() { gl_FragColor = texture2D(image, uv) * step(progress, fract(uv.y * 4.0)); }
]])

local function screen(layer, text, color)
  layer:addRect(0, 0, 480, 240, color)
  layer:addText(text, 0, 0, { size = 160 })
end

MOAICoroutine.spawn(function()
  local frames, canvas = {}, MOAIRenderMgr.addCanvas()
  for i, effect in ipairs({ "fade", "dip", "wipe", "iris", "dissolve", "blinds.glsl" }) do
    MOAICoroutine.callInScope(function()
      screen(canvas:addLayer(), "Old", "#c42")
      canvas:addPass("vignette")
      looks.frame()
    end)
    local transition = MOAIRenderMgr.transition(effect, 0.4)
    MOAICoroutine.callInScope(function()
      screen(MOAIRenderMgr.addLayer(), "New", "#27a")
      MOAICoroutine.wait(0.13)
      frames[i] = looks.frame()
      MOAICoroutine.blockOnAction(transition)
      print(effect, looks.at(looks.frame(), -230, 110))
    end)
  end
  local sheet = MOAIRenderMgr.addLayer()
  for i, frame in ipairs(frames) do
    local texture = MOAITexture.new()
    texture:load(frame)
    sheet:addSprite(texture, (i - 1) % 3 * 160 - 160, i <= 3 and 60 or -60):setScl(0.325, 0.48)
  end
end)

-- One scene, plain and through bloom, blur, grade, vignette, crt, a file, a look-up table and a chain.
-- origin: decided
-- frames: 60
-- image: 0.02
local looks, write = require "support.looks", require "support.write"
MOAISim.openWindow("case", 480, 360)
write("waves.glsl", [[
varying vec2 uv;
uniform sampler2D image;
uniform float amount;
void main() { gl_FragColor = texture2D(image, uv + vec2(sin(uv.y * 25.0) * amount, 0.0)); }
]])
local swapped = looks.texture(16, 4, function(x, y) return math.floor(x / 4) / 3, y / 3, x % 4 / 3, 1 end)
local chains = {
  {}, { { "bloom", { radius = 60 } } }, { { "blur", { radius = 24 } } },
  { { "grade", { saturation = 0.2, tint = "#fc9", contrast = 1.2 } } }, { { "vignette", { strength = 1 } } },
  { { "crt", { curvature = 0.1, lines = 30, fringe = 2 } } }, { { "waves.glsl", { amount = 0.03 } } },
  { { "grade", { lut = swapped } } }, { { "bloom" }, { "waves.glsl", { amount = 0.01 } }, { "vignette" } },
}

MOAICoroutine.spawn(function()
  local frames = {}
  for i, chain in ipairs(chains) do
    frames[i] = MOAICoroutine.callInScope(function()
      local canvas = MOAIRenderMgr.addCanvas()
      local layer = canvas:addLayer()
      layer:addRect(0, 0, 480, 360, "#357")
      layer:addRect(0, -130, 480, 100, "#483")
      layer:addCircle(120, 80, 40, "#fff8d0")
      layer:addPolygon({ -190, -80, -20, -80, -100, 70 }, "#a43")
      layer:addText("Tuff", 90, -40, { size = 80, color = "#f6f" })
      for _, pass in ipairs(chain) do canvas:addPass(unpack(pass)) end
      return (looks.frame())
    end)
  end
  local sheet = MOAIRenderMgr.addLayer()
  for i, frame in ipairs(frames) do
    local texture = MOAITexture.new()
    texture:load(frame)
    texture:setFilter(MOAITexture.GL_LINEAR_MIPMAP_LINEAR)
    sheet:addSprite(texture, (i - 1) % 3 * 160 - 160, 120 - math.floor((i - 1) / 3) * 120):setScl(0.325, 0.325)
  end
end)

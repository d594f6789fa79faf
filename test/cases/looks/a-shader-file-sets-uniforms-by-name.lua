-- origin: decided
-- frames: 120
-- tolerance: 1
-- stderr: broken.glsl:3:
local looks, write = require "support.looks", require "support.write"
MOAISim.openWindow("case", 64, 64)
local red = looks.texture(16, 16, function() return 1, 0, 0, 1 end)
local blue = looks.texture(1, 1, function() return 0, 0, 1, 1 end)
-- As an editor on Windows saves it.
write("old.glsl", "\239\187\191" .. ([[
#define COUNT 2
varying vec2 uv; varying vec4 color;
uniform sampler2D image, filter; // uniform float inComment;
uniform mediump vec3 glow;
uniform float levels[COUNT];
uniform bool isOn;
uniform vec2 imageSize;
void main() {
  vec4 sum = texture2D(image, uv) * levels[0] + texture2D(filter, uv) * levels[1];
  gl_FragColor = vec4(sum.rgb + (isOn ? glow : vec3(0.0)), 1.0) * color;
}
]]):gsub("\n", "\r\n"))
write("new.glsl", [[
#version 300 es
precision mediump float;
in vec2 uv;
uniform vec4 color;
uniform float time;
out vec4 result;
void main() { result = vec4(color.r, uv.x, time > 0.0, 1.0); }
]])
write("broken.glsl", "varying vec2 uv;\nvoid main() {\n  gl_FragColor = missing;\n}\n")

looks.run(function()
  local layer = MOAIRenderMgr.addLayer()
  local first, second = layer:addSprite(red, -16, 0), layer:addSprite(red, 16, 0)
  local shader = MOAIShader.fromFile("old.glsl", { levels = { 0.2, 0.4 }, filter = blue, glow = "#060", isOn = true })
  first:setShader(shader)
  second:setShader(MOAIShader.fromFile("old.glsl", { levels = { 0.6, 1 } }))
  local frame = looks.frame()
  print("first", looks.at(frame, -16, 0))
  print("second", looks.at(frame, 16, 0))
  shader:set("glow", 0, 1, 0)
  MOAICoroutine.blockOnAction(shader:seek("levels", { 1, 0 }, 0.05))
  print("eased", looks.at(looks.frame(), -16, 0))
  print("read", shader:getAttr(shader:getAttrId("glow") + 1) * 100, shader:get("levels") * 100)
  first:flash("#00f", 100)
  first:setOpacity(0.4)
  print("flashing and faded", looks.at(looks.frame(), -16, 0))

  looks.refusal(shader.set, shader, "inComment", 1)
  looks.refusal(shader.set, shader, "glow", 1)
  looks.refusal(shader.set, shader, "imageSize", 1, 1)
  looks.refusal(shader.set, shader, "filter", 1)
  looks.refusal(MOAIShader.fromFile, "absent.glsl")
end, function()
  local layer = MOAIRenderMgr.addLayer()
  layer:addRoundedRect(0, 0, 51, 51, 4):setShader(MOAIShader.fromFile("new.glsl", { color = "#333" }))
  print("on a shape", looks.at(looks.frame(), 10, 0))
end, function()
  local canvas = MOAIRenderMgr.addCanvas()
  canvas:addLayer():addSprite(red):setShader(MOAIShader.fromFile("broken.glsl"))
  canvas:addPass("broken.glsl")
  print("a broken one is left out", looks.at(looks.frame(), 0, 0))
end)

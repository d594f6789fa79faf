-- origin: decided
-- frames: 20
local stage = require "support.stage"
local program = MOAIShaderProgram.new()
program:setVertexAttribute(1, "position")
program:reserveUniforms(2)
program:declareUniformFloat(1, "red", 0)
program:load("attribute vec4 position; void main() { gl_Position = position; }",
  "uniform float red, green; void main() { gl_FragColor = vec4(red, green, 0.0, 1.0); }")
local deck, shaders = MOAIGfxQuad2D.new(), {}
deck:setTexture(stage.plainTexture(1, 1, 1))
deck:setRect(0, 0, 8, 8)
for i = 1, 3 do
  shaders[i] = MOAIShader.new()
  shaders[i]:setProgram(program)
  local prop = stage.add(deck)
  prop:setLoc(8 * (i - 1), 0)
  prop:setShader(shaders[i])
end
local function look(label) stage.look(label, 4, 4, 12, 4, 20, 4) end

MOAICoroutine.spawn(function()
  shaders[1]:setUniform(1, 1)
  shaders[3]:setUniform(1, 0.6)
  look("own values")
  shaders[2]:declareUniformFloat(2, "green", 1)
  look("one declares more")
  shaders[1]:softRelease()
  shaders[3]:declareUniformFloat(1, "red", 0.2)
  look("released and declared again")
end)

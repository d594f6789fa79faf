-- Each prop has its own automatic uniforms, late declarations apply, and a broken shader is replaced.
-- origin: decided
-- frames: 10
-- stderr: the fragment shader does not compile
local stage = require "support.stage"
local add, look = stage.add, stage.look

local image = MOAIImage.new()
image:init(1, 1)
image:setRGBA(0, 0, 1, 1, 1)
local deck = MOAIGfxQuad2D.new()
deck:setTexture(image)
deck:setRect(0, 0, 16, 32)

local VERTEX = "attribute highp vec4 buffer; void main() { gl_Position = buffer; }"
local shader = MOAIShader.new()
shader:setVertexAttribute(1, "buffer")
shader:load(VERTEX, [[
precision mediump float;
uniform lowp vec4 pen;
uniform float flat;
void main() { gl_FragColor = vec4(pen.gr, flat, 1.0); }
]])
shader:reserveUniforms(2)
shader:declareUniform(1, "pen", MOAIShader.UNIFORM_PEN_COLOR)
deck:setShader(shader)
add(deck):setColor(1, 0, 0, 1)
local right = add(deck)
right:setColor(0, 1, 0, 1)
right:setLoc(16, 0)

MOAICoroutine.new():run(function()
  look("pen", 8, 8, 24, 8)
  shader:declareUniformFloat(2, "flat", 0.4)
  look("declared late", 8, 8)
  shader:load(VERTEX, "not GLSL")
  look("broken", 8, 8, 24, 8)
end)

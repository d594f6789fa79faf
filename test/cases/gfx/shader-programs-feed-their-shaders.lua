-- Shaders have values of their own, follow their program's edits, and take matrices for row or column vectors.
-- origin: decided
-- frames: 10
local stage = require "support.stage"
local viewport, look, plainTexture = stage.viewport, stage.look, stage.plainTexture

local layer = MOAILayer.new()
layer:setViewport(viewport)
MOAIRenderMgr.pushRenderPass(layer)

local textures, deck = MOAIMultiTexture.new(), MOAIGfxQuadDeck2D.new()
textures:reserve(2)
textures:setTexture(1, plainTexture(0, 0, 0))
textures:setTexture(2, plainTexture(0, 0, 1))
deck:setTexture(textures)
deck:reserve(2)
deck:setRect(1, 0, 0, 8, 8)
deck:setRect(2, 16, 0, 24, 8)

local VERTEX = [[attribute vec4 position; uniform mat4 world; varying float x;
  void main() { gl_Position = position; x = (%s).x; }]]
local FRAGMENT = [[uniform vec2 tint; uniform sampler2D second; varying float x;
  void main() { gl_FragColor = vec4(tint * %s, texture2D(second, vec2(0.5)).b, 1.0); }]]
local Program = MOAIShaderProgram
local program = Program.new()
program:setVertexAttribute(1, "position")
program:reserveUniforms(3)
program:declareUniform(1, "tint", Program.UNIFORM_FLOAT, Program.UNIFORM_WIDTH_VEC_2)
program:declareUniformSampler(2, "second", 2)
program:declareUniform(3, "world", Program.UNIFORM_MATRIX_F4)
program:reserveGlobals(1)

for index, tint in ipairs { { 1, 0 }, { 0, 1 } } do
  local prop, shader = MOAIProp.new(), MOAIShader.new()
  shader:setProgram(program)
  shader:setUniform(1, unpack(tint))
  prop:setDeck(deck)
  prop:setIndex(index)
  prop:setLoc(2, 0)
  prop:setShader(shader)
  layer:insertProp(prop)
end
program:load(VERTEX:format("position"), FRAGMENT:format("1.0"))

MOAICoroutine.new():run(function()
  look("own values", 6, 4, 22, 4, 14, 4)
  program:setGlobal(1, 3, Program.GLOBAL_WORLD)
  program:load(VERTEX:format("vec4(0, 0, 0, 1) * world"), FRAGMENT:format("x * 0.2"))
  look("row vectors", 6, 4)
  program:setGlobal(1, 3, Program.GLOBAL_MODEL_TO_WORLD_MTX)
  program:load(VERTEX:format("world * vec4(0, 0, 0, 1)"), FRAGMENT:format("x * 0.3"))
  look("column vectors", 6, 4)
end)

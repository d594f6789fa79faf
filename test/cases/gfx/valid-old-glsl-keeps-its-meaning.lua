-- Each fragment shader is valid in its version of GLSL, and is green if it means what that version says.
-- frames: 60
local stage = require "support.stage"

local VERTEX = "attribute vec4 position; void main() { gl_Position = position; }"
local GREEN = "void main() { gl_FragColor = vec4(0.0, GOOD ? 1.0 : 0.0, 0.0, 1.0); }"
local function test(declarations, condition) return declarations .. "\n" .. GREEN:gsub("GOOD", condition) end
local function branch(head, condition)
  return test(("%s\n#if %s\n#define TAKEN true\n#else\n#define TAKEN false\n#endif"):format(head, condition), "TAKEN")
end

local function newShader(vertex, fragment)
  local shader = MOAIShader.new()
  shader:setVertexAttribute(1, "position")
  shader:load(vertex, fragment)
  return shader
end

local function showPoint(vertex)
  local format, vertices, mesh = MOAIVertexFormat.new(), MOAIVertexBuffer.new(), MOAIMesh.new()
  format:declareCoord(1, MOAIVertexFormat.GL_FLOAT, 2)
  vertices:setFormat(format)
  vertices:reserveVerts(2)
  vertices:writeFloat(0, 0, 9, 9) -- The second, which is out of view, gives the mesh a size.
  vertices:bless()
  mesh:setVertexBuffer(vertices)
  mesh:setPrimType(MOAIMesh.GL_POINTS)
  mesh:setPointSize(4)
  mesh:setShader(newShader(vertex, test("", "true")))
  stage.layer():clear()
  stage.add(mesh):setLoc(16, 16)
end

MOAICoroutine.spawn(function()
  local deck = MOAIGfxQuad2D.new()
  deck:setTexture(stage.plainTexture(1, 0, 0))
  deck:setRect(0, 0, 32, 32)
  stage.add(deck)
  for _, case in ipairs({
    { "a macro as the precision", test("#define P mediump\nprecision P float;\nprecision MEDP int;", "true") },
    { "its own LOWP", test("#define LOWP lowp\nLOWP float one = 1.0;", "one > 0.5") },
    {
      "an overloaded built-in",
      test("int max(int a, int b) { return 7; }", "max(1, 2) == 7 && max(vec2(1.0), 2.0).x == 2.0"),
    },
    {
      "an extension's macro",
      branch("#extension GL_OES_standard_derivatives : enable", "defined(GL_OES_standard_derivatives)"),
    },
    { "GL_ES in version 100", branch("#version 100", "defined(GL_ES) && defined(__VERSION__) && __VERSION__ == 100") },
    { "and not otherwise", branch("", "!defined(GL_ES) && __VERSION__ == 110") },
    { "the limits", test("", "gl_MaxVaryingVectors >= 8 && gl_MaxFragmentUniformVectors >= 16") },
    { "mat2x2 as a name", test("const float mat2x2 = 1.0;", "mat2x2 > 0.5") },
    { "and as a type", test("#version 120\nconst mat2x2 one = mat2x2(1.0);", "one[0][0] > 0.5") },
    {
      "a projected look-up with a level",
      test("uniform sampler2D page;", "texture2DProjLodEXT(page, vec3(0.5, 0.5, 1.0), 0.0).r > 0.5"),
    },
    {
      "built-in varyings",
      test("", "gl_Color.g > 0.5 && gl_TexCoord[1].x > 1.5"),
      VERTEX:gsub("}", "gl_FrontColor = vec4(1.0); gl_TexCoord[1] = vec4(2.0); }"),
    },
  }) do
    deck:setShader(newShader(case[3] or VERTEX, case[2]))
    stage.look(case[1], 16, 16)
  end

  showPoint(VERTEX)
  stage.look("a point of the mesh's size", 17, 16, 22, 16)
  showPoint((VERTEX:gsub("}", "gl_PointSize = 16.0; }")))
  stage.look("and of the shader's", 17, 16, 22, 16, 26, 16)
end)

#include <doctest/doctest.h>

#include "moai/gfx/gl/GlslTranslator.h"

using tuff::ShaderStage;

namespace {

// What follows the last #line directive.
std::string Body(std::string_view source, ShaderStage stage = ShaderStage::Fragment) {
  const std::string whole = tuff::TranslateGlsl(source, stage);
  return whole.substr(whole.find('\n', whole.rfind("#line ")) + 1);
}

}  // namespace

TEST_CASE("storage words follow the stage") {
  CHECK(Body("attribute vec2 a; varying vec2 v;", ShaderStage::Vertex) == "in vec2 a; out vec2 v;");
  CHECK(Body("varying vec2 v;") == "in vec2 v;");
}

TEST_CASE("a name that later GLSL took is kept apart from the built-in") {
  CHECK(Body("gl_FragColor = round(texture2D(texture, light.smooth));") ==
        "tuff_FragData[0] = tuff_round(texture(tuff_texture, light.tuff_smooth));");
  CHECK(tuff::TranslateGlslName("light.smooth[2]") == "light.tuff_smooth[2]");
}

TEST_CASE("comments and longer words are left alone") {
  const std::string source = "/* varying */ float my_texture, texture0; // texture2D\n/* open";
  CHECK(Body(source) == source);
}

TEST_CASE("precision statements vanish but their lines remain") {
  CHECK(Body("precision\nmediump float;\nfloat precision;") == "\n\nfloat tuff_precision;");
}

TEST_CASE("an old version line is replaced and still answers __VERSION__") {
  const std::string source = "\xEF\xBB\xBF// old\n#version 100\nint v = __VERSION__;";
  CHECK(tuff::TranslateGlsl(source, ShaderStage::Vertex).starts_with("#version 330 core\n"));
  CHECK(Body(source) == "\n\nint v = 100;");
}

TEST_CASE("a modern source is not rewritten") {
  const std::string body = "\nsmooth in vec2 uv; vec4 c = texture(s, uv);";
  CHECK(Body("#version 330 core" + body) == body);
}

TEST_CASE("the output is declared after the extensions, outside any condition") {
  const std::string whole = tuff::TranslateGlsl(
      "#ifdef A\n#extension GL_A : enable\n#endif\nvoid main() {}", ShaderStage::Fragment);
  CHECK(whole.ends_with("#endif\nout vec4 tuff_FragData[1];\n#line 4\nvoid main() {}"));
}

TEST_CASE("an extension that GLSL 3.30 includes is dropped") {
  CHECK(Body("#extension GL_OES_standard_derivatives : require\nfloat f;") == "float f;");
}

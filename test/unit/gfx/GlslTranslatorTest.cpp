#include <doctest/doctest.h>

#include "moai/gfx/gl/GlslTranslator.h"

using tuff::ShaderStage;

namespace {

// Returns what follows the last #line directive, without a vertex shader's added main function.
std::string Body(std::string_view source, ShaderStage stage = ShaderStage::Fragment) {
  std::string whole = tuff::TranslateGlsl(source, stage);
  whole = whole.substr(0, whole.find("\n\n#undef main"));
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
  CHECK(Body(source) == "\n\nint v = tuff_VERSION;");
  CHECK(tuff::TranslateGlsl(source, ShaderStage::Vertex).find("#define tuff_VERSION 100\n") !=
        std::string::npos);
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

TEST_CASE("an extension that GLSL 3.30 includes is dropped, but its line remains") {
  CHECK(Body("#extension GL_OES_standard_derivatives : require\nfloat f;") == "\nfloat f;");
}

TEST_CASE("a source takes the same branches on ES as on a desktop") {
  CHECK(Body("#ifdef GL_ES\n#endif") == "#ifdef tuff_GL_ES\n#endif");
}

TEST_CASE("ES gets its version, and high precision after the extensions") {
  const std::string source = "#version 330 core\n#extension GL_A : enable\nout vec4 c;";
  const std::string es = tuff::AdaptGlsl(tuff::TranslateGlsl(source, ShaderStage::Fragment), true);
  CHECK(es.starts_with("#version 300 es\n"));
  CHECK(es.find("enable\nprecision highp float;") != std::string::npos);
  CHECK(es.ends_with("\n#line 3\nout vec4 c;"));
}

TEST_CASE("a desktop compiles ES 3.00 as 3.30, and a later version is left alone") {
  CHECK(tuff::AdaptGlsl("#version 300 es\nfloat f;", false) == "#version 330 core\nfloat f;");
  for (const bool forEs : {false, true})
    CHECK(tuff::AdaptGlsl("#version 310 es\n", forEs) == "#version 310 es\n");
}

TEST_CASE("a source is decoded as its byte order mark says") {
  using namespace std::string_view_literals;
  CHECK(Body("\xFF\xFEi\0n\0t\0 \0v\0;\0"sv) == "int v;");
  const std::string broken = tuff::TranslateGlsl("\xEF\xBB\xBFint v;\n\xFF", ShaderStage::Vertex);
  CHECK(broken.find("#error line 2: ") != std::string::npos);
}

#include "moai/looks/FragmentSource.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "moai/gfx/gl/GlslScanner.h"
#include "moai/gfx/gl/GlslTranslator.h"
#include "moai/gfx/gl/OverlayGlsl.h"

namespace tuff {
namespace {

// A shape has its colour in the second slot, and the others have their UVs there.
constexpr std::string_view kUsualVertexGlsl = R"(
layout(location = 0) in vec4 tuff_position;
layout(location = 1) in vec4 tuff_second;
layout(location = 2) in vec4 tuff_third;
uniform mat4 tuff_transform;
uniform vec4 tuff_pen;
uniform float tuff_isShape;
out vec2 uv;
out vec4 color;
void main() {
  gl_Position = tuff_transform * tuff_position;
  uv = tuff_isShape > 0.0 ? tuff_third.xy : tuff_second.xy;
  color = (tuff_isShape > 0.0 ? tuff_second : tuff_third) * tuff_pen;
}
)";

constexpr std::pair<std::string_view, UniformShape> kSettableTypes[] = {
    {"float", UniformShape::Float},   {"vec2", UniformShape::Vector2},
    {"vec3", UniformShape::Vector3},  {"vec4", UniformShape::Vector4},
    {"int", UniformShape::Int},       {"bool", UniformShape::Int},
    {"sampler2D", UniformShape::Int}, {"mat4", UniformShape::Mat4}};

std::string_view NextPastPrecision(GlslScanner& scanner) {
  constexpr std::string_view kPrecisions =
      " lowp mediump highp tuff_lowp tuff_mediump tuff_highp LOWP MEDP ";
  const std::string_view word = scanner.NextSignificant();
  return IsListed(kPrecisions, word) ? scanner.NextSignificant() : word;
}

// Returns the value of a number, or of a macro or a constant that the text defines as one; else 0.
size_t EvaluateLength(std::string_view word, std::string_view text) {
  size_t length = 0;
  const auto parse = [&](std::string_view digits) {
    std::from_chars(digits.data(), digits.data() + digits.size(), length);
  };
  parse(word);
  GlslScanner scanner(text);
  for (std::string_view token = scanner.Next(); length == 0 && !token.empty();
       token = scanner.Next()) {
    if (token != word) continue;
    token = scanner.NextSignificant();
    parse(token == "=" ? scanner.NextSignificant() : token);
    break;
  }
  return length;
}

// Reads what follows the word "uniform", such as "vec2 a, b[4];".
void ReadDeclaration(GlslScanner& scanner, std::string_view text,
                     std::vector<UniformDeclaration>& uniforms) {
  const std::string_view type = NextPastPrecision(scanner);
  for (std::string_view next = ","; next == ",";) {
    UniformDeclaration uniform{std::string(scanner.NextSignificant()), std::string(type), {}};
    if (uniform.name.empty() || !IsWordCharacter(uniform.name[0])) return;
    for (const auto& [name, shape] : kSettableTypes) {
      if (name == type) uniform.shape = shape;
    }
    next = scanner.NextSignificant();
    if (next == "[") {
      uniform.length = EvaluateLength(scanner.NextSignificant(), text);
      const bool isPlain = scanner.NextSignificant() == "]" && type != "sampler2D";
      if (!isPlain || uniform.length == 0 || uniform.length > UniformDeclaration::kLongestArray) {
        uniform.shape.reset();
        uniform.type += "[]";
      }
      next = scanner.NextSignificant();
    }
    const auto isSame = [&](const UniformDeclaration& each) { return each.name == uniform.name; };
    if (std::none_of(uniforms.begin(), uniforms.end(), isSame)) uniforms.push_back(uniform);
  }
}

void FindUniforms(std::string_view text, std::vector<UniformDeclaration>& uniforms) {
  GlslScanner scanner(text);
  for (std::string_view token = scanner.Next(); !token.empty(); token = scanner.Next()) {
    if (token == "uniform") ReadDeclaration(scanner, text, uniforms);
  }
}

// Makes a translated fragment stage apply a Shading's overlay to its output.
std::string WithOverlay(std::string_view text) {
  std::string renamed;
  std::string output;
  int depth = 0;
  bool hasMain = false;
  GlslScanner scanner(text);
  for (std::string_view token = scanner.Next(); !token.empty(); token = scanner.Next()) {
    hasMain = hasMain || token == "main";
    renamed += token == "main" ? "tuff_main" : token;
    if (token == "(" || token == "{") ++depth;
    if (token == ")" || token == "}") --depth;
    if (token != "out" || depth != 0 || !output.empty()) continue;
    GlslScanner ahead = scanner;
    if (NextPastPrecision(ahead) != "vec4") continue;
    output = ahead.NextSignificant();
    if (ahead.NextSignificant() == "[") output += "[0]";
  }
  // The compiler's message for such a text is to be about the text itself.
  if (output.empty() || !hasMain || depth != 0) return std::string(text);
  return fmt::format(
      "{0}\n{1}uniform vec4 tuff_overlay;\nvoid main() {{\n  tuff_main();\n"
      "  if (tuff_overlay != vec4(0.0)) {2} = tuff_Overlaid({2}, tuff_overlay);\n}}\n",
      renamed, kOverlayGlsl, output);
}

}  // namespace

FragmentSource::FragmentSource(std::string_view fragment, const std::string& path,
                               std::string_view vertex) {
  const std::string fragmentText = WithOverlay(TranslateGlsl(fragment, ShaderStage::Fragment));
  FindUniforms(fragmentText, uniforms);
  std::string vertexText(vertex);
  if (vertex.empty()) {
    vertexText = "#version 330 core\n";
    // A uniform may have the name of a varying that the fragment stage does not use.
    for (const UniformDeclaration& uniform : uniforms) {
      if (uniform.name == "uv" || uniform.name == "color")
        vertexText += fmt::format("#define {0} tuff_{0}\n", uniform.name);
    }
    vertexText += kUsualVertexGlsl;
  }
  FindUniforms(vertexText, uniforms);
  stages = {{ShaderStage::Vertex, TranslateGlsl(vertexText, ShaderStage::Vertex), path},
            {ShaderStage::Fragment, fragmentText, path}};
}

}  // namespace tuff

#include "moai/gfx/gl/GlslTranslator.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "moai/core/Unicode.h"
#include "moai/gfx/gl/GlslScanner.h"

namespace tuff {
namespace {

constexpr int kDefaultGlslVersion = 110;
constexpr int kFirstModernGlslVersion = 130;
constexpr std::string_view kGlslPrefix = "tuff_";
constexpr std::string_view kMoaiMacros = "#define LOWP\n#define MEDP\n";
// Ends the lines that the translator puts before a source.
constexpr std::string_view kFirstLine = "#line 1\n";

// Keywords, reserved words and built-in functions that were free for names in GLSL 1.10.
constexpr std::string_view kTakenWords =
    " acosh active asinh atanh atomic_uint buffer case centroid coherent common determinant"
    " filter flat floatBitsToInt floatBitsToUint intBitsToFloat inverse isinf isnan layout modf"
    " noperspective partition patch precise precision readonly resource restrict round roundEven"
    " row_major sample shared sinh cosh tanh smooth subroutine superp texelFetch texelFetchOffset"
    " texture textureGrad textureGradOffset textureLod textureLodOffset textureOffset textureProj"
    " textureProjGrad textureProjLod textureProjOffset textureSize trunc uint uintBitsToFloat"
    " uvec2 uvec3 uvec4 writeonly image1D image2D image3D imageBuffer imageCube samplerBuffer"
    " sampler1DArray sampler2DArray sampler2DMS samplerCubeShadow isampler2D usampler2D ";
// These become empty macros, which a source may itself define again.
constexpr std::string_view kPrecisionWords = " lowp mediump highp ";
// What these offer is part of GLSL 3.30, whose compilers do not know their names.
constexpr std::string_view kCoreExtensions =
    " GL_OES_standard_derivatives GL_EXT_shader_texture_lod ";

constexpr std::pair<std::string_view, std::string_view> kReplacedWords[] = {
    {"GL_ES", "tuff_GL_ES"},  // Undefined, so that a source takes the same branches everywhere.
    {"attribute", "in"},
    {"gl_FragColor", "tuff_FragData[0]"},
    {"gl_FragData", "tuff_FragData"},
    {"texture2D", "texture"},
    {"texture2DGradEXT", "textureGrad"},
    {"texture2DLod", "textureLod"},
    {"texture2DLodEXT", "textureLod"},
    {"texture2DProj", "textureProj"},
    {"texture2DProjLod", "textureProjLod"},
    {"textureCube", "texture"},
    {"textureCubeLod", "textureLod"},
};

bool IsListed(std::string_view list, std::string_view word) {
  return list.find(fmt::format(" {} ", word)) != std::string_view::npos;
}

size_t CountLineEnds(std::string_view text) {
  return static_cast<size_t>(std::count(text.begin(), text.end(), '\n'));
}

struct VersionLine {
  int number = kDefaultGlslVersion;
  size_t end = 0;
};

VersionLine FindVersionLine(std::string_view source) {
  GlslScanner scanner(source);
  if (scanner.NextSignificant() != "#" || scanner.NextSignificant() != "version") return {};
  VersionLine version;
  const std::string_view digits = scanner.NextSignificant();
  std::from_chars(digits.data(), digits.data() + digits.size(), version.number);
  version.end =
      std::min(source.find('\n', source.size() - scanner.GetRest().size()), source.size());
  return version;
}

// Inserts declarations as early as GLSL allows, which is after the last #extension and outside any
// conditional. The line numbers stay.
std::string WithDeclarations(std::string_view source, std::string_view declarations) {
  size_t place = 0;
  int conditionDepth = 0;
  bool isAfterExtension = false;
  GlslScanner scanner(source);
  for (std::string_view token = scanner.Next(); !token.empty(); token = scanner.Next()) {
    if (token == "#") {
      const std::string_view directive = scanner.PeekSignificant();
      if (directive.starts_with("if")) ++conditionDepth;
      if (directive == "endif") --conditionDepth;
      if (directive == "extension") isAfterExtension = true;
    } else if (token == "\n" && isAfterExtension && conditionDepth == 0) {
      place = source.size() - scanner.GetRest().size();
      isAfterExtension = false;
    }
  }
  const std::string_view before = source.substr(0, place);
  return fmt::format("{}{}\n#line {}\n{}", before, declarations, CountLineEnds(before) + 1,
                     source.substr(place));
}

bool IsAtCoreExtension(GlslScanner ahead) {
  return ahead.NextSignificant() == "extension" &&
         IsListed(kCoreExtensions, ahead.NextSignificant());
}

std::string RewriteWord(std::string_view word, ShaderStage stage, int version) {
  if (word == "varying") return stage == ShaderStage::Vertex ? "out" : "in";
  if (word == "__VERSION__") return std::to_string(version);
  for (const auto& [old, replacement] : kReplacedWords) {
    if (word == old) return std::string(replacement);
  }
  return TranslateGlslName(word);
}

std::string RewriteOldGlsl(std::string_view source, ShaderStage stage, int version) {
  std::string output;
  std::string_view skippedThrough;  // The token that ends a dropped statement or directive.
  GlslScanner scanner(source);
  for (std::string_view token = scanner.Next(); !token.empty(); token = scanner.Next()) {
    if (!skippedThrough.empty()) {
      output.append(CountLineEnds(token), '\n');
      if (token == skippedThrough) skippedThrough = {};
    } else if (token == "#" && IsAtCoreExtension(scanner)) {
      skippedThrough = "\n";
    } else if (token == "precision" && IsListed(kPrecisionWords, scanner.PeekSignificant())) {
      skippedThrough = ";";
    } else {
      output += IsWordCharacter(token[0]) ? RewriteWord(token, stage, version) : std::string(token);
    }
  }
  if (stage == ShaderStage::Vertex) return output;
  return WithDeclarations(output, "out vec4 tuff_FragData[1];");
}

}  // namespace

std::string TranslateGlsl(std::string_view bytes, ShaderStage stage) {
  const Result<std::string> text = DecodeIfMarked(std::string(bytes)).ToResult();
  if (!text) return fmt::format("#version 330 core\n#error {}\n", text.GetReason());

  const std::string_view source = *text;
  const VersionLine version = FindVersionLine(source);
  const std::string_view head = source.substr(0, version.end);
  std::string body = std::string(CountLineEnds(head), '\n').append(source.substr(version.end));
  std::string preamble = fmt::format("{}\n{}", head, kMoaiMacros);
  if (version.number < kFirstModernGlslVersion) {
    preamble =
        fmt::format("#version 330 core\n{0}#define {1}lowp\n#define {1}mediump\n#define {1}highp\n",
                    kMoaiMacros, kGlslPrefix);
    body = RewriteOldGlsl(body, stage, version.number);
  }
  // A source that redeclares the built-in outputs may have left gl_PointSize out.
  if (stage == ShaderStage::Vertex && body.find("gl_PerVertex") == std::string::npos) {
    preamble += "#define main tuff_main\n";
    body += fmt::format(
        "\n\n#undef main\nuniform float {0};\nvoid main() {{ tuff_main(); gl_PointSize = {0}; }}\n",
        kPointSizeUniform);
  }
  return fmt::format("{}{}{}", preamble, kFirstLine, body);
}

std::string AdaptGlsl(std::string_view source, bool forEs) {
  constexpr int kEsVersion = 300;
  constexpr int kDesktopVersion = 330;
  const VersionLine version = FindVersionLine(source);
  const bool isAdapted = forEs ? version.number == kDesktopVersion || version.number <= kEsVersion
                               : version.number == kEsVersion;
  if (!isAdapted) return std::string(source);
  source.remove_prefix(version.end);
  if (!forEs) return fmt::format("#version 330 core{}", source);

  const size_t mark = source.find(kFirstLine);
  const size_t body = mark == std::string_view::npos ? 0 : mark + kFirstLine.size();
  return fmt::format(
      "#version 300 es\n{}{}", source.substr(0, body),
      WithDeclarations(source.substr(body),
                       "precision highp float; precision highp int; precision highp sampler2D;"));
}

std::string TranslateGlslName(std::string_view name) {
  std::string translated;
  GlslScanner scanner(name);
  for (std::string_view token = scanner.Next(); !token.empty(); token = scanner.Next()) {
    if (IsListed(kTakenWords, token) || IsListed(kPrecisionWords, token)) translated += kGlslPrefix;
    translated += token;
  }
  return translated;
}

}  // namespace tuff

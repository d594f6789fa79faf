#include "moai/gfx/gl/GlslTranslator.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "moai/core/Unicode.h"
#include "moai/gfx/gl/GlslOverloads.h"
#include "moai/gfx/gl/GlslScanner.h"

namespace tuff {
namespace {

constexpr int kFirstEsGlslVersion = 100;
constexpr int kDefaultGlslVersion = 110;
constexpr int kMatrixNamesGlslVersion = 120;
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
constexpr std::string_view kMatrixNames =
    " mat2x2 mat2x3 mat2x4 mat3x2 mat3x3 mat3x4 mat4x2 mat4x3 mat4x4 ";
// These become empty macros, which a source may itself define again.
constexpr std::string_view kPrecisionWords = " lowp mediump highp ";
// What these offer is part of GLSL 3.30, whose compilers do not know their names.
constexpr std::string_view kCoreExtensions =
    " GL_OES_standard_derivatives GL_EXT_shader_texture_lod GL_EXT_frag_depth ";

constexpr std::pair<std::string_view, std::string_view> kReplacedWords[] = {
    // Only "#version 100" defines it, so that a source takes the same branches everywhere.
    {"GL_ES", "tuff_GL_ES"},
    {"__VERSION__", "tuff_VERSION"},
    {"attribute", "in"},
    {"gl_FragColor", "tuff_FragData[0]"},
    {"gl_FragData", "tuff_FragData"},
    {"gl_FragDepthEXT", "gl_FragDepth"},
    // The least that OpenGL ES 3.0 promises.
    {"gl_MaxFragmentUniformVectors", "224"},
    {"gl_MaxVaryingVectors", "15"},
    {"gl_MaxVertexUniformVectors", "256"},
    {"texture2D", "texture"},
    {"texture2DGradEXT", "textureGrad"},
    {"texture2DLod", "textureLod"},
    {"texture2DLodEXT", "textureLod"},
    {"texture2DProj", "textureProj"},
    {"texture2DProjGradEXT", "textureProjGrad"},
    {"texture2DProjLod", "textureProjLod"},
    {"texture2DProjLodEXT", "textureProjLod"},
    {"textureCube", "texture"},
    {"textureCubeGradEXT", "textureGrad"},
    {"textureCubeLod", "textureLod"},
    {"textureCubeLodEXT", "textureLod"},
};

// GLSL 1.10's built-in varyings.
struct BuiltInVarying {
  std::string_view inVertexShader;
  std::string_view inFragmentShader;
  std::string_view name;
  std::string_view size;
};

constexpr BuiltInVarying kBuiltInVaryings[] = {
    {"gl_FrontColor", "gl_Color", "tuff_Color", ""},
    {"gl_FrontSecondaryColor", "gl_SecondaryColor", "tuff_SecondaryColor", ""},
    {"gl_TexCoord", "gl_TexCoord", "tuff_TexCoord", "[8]"}};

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

// The qualifier and the type may be macros.
bool IsAtPrecisionOfType(GlslScanner ahead) {
  const std::string_view qualifier = ahead.NextSignificant();
  const std::string_view type = ahead.NextSignificant();
  return IsListed(kPrecisionWords, qualifier) ||
         (ahead.NextSignificant() == ";" && IsWordCharacter(qualifier[0]) &&
          IsWordCharacter(type[0]));
}

class OldGlslRewriter {
 public:
  OldGlslRewriter(std::string_view source, ShaderStage stage, int version)
      : mScanner(source), mOverloads(source), mStage(stage), mVersion(version) {}

  std::string Rewrite() && {
    for (std::string_view token = mScanner.Next(); !token.empty(); token = mScanner.Next()) {
      if (token == "#" && IsAtCoreExtension(mScanner)) {
        Drop(mScanner.SkipLine());
      } else if (token == "define" && IsListed(" LOWP MEDP ", mScanner.PeekSignificant())) {
        // A macro may be defined again only as it is, and every precision comes to nothing.
        mOutput += fmt::format("define {}", mScanner.PeekSignificant());
        Drop(mScanner.SkipLine());
      } else if (token == "precision" && IsAtPrecisionOfType(mScanner)) {
        for (; !token.empty() && token != ";"; token = mScanner.Next()) Drop(token);
      } else {
        mOutput += IsWordCharacter(token[0]) ? RewriteWord(token) : std::string(token);
      }
    }
    if (mStage == ShaderStage::Fragment) mDeclarations += "out vec4 tuff_FragData[1];";
    mDeclarations += mOverloads.DefineOtherForms(kGlslPrefix, mStage);
    return mDeclarations.empty() ? std::move(mOutput) : WithDeclarations(mOutput, mDeclarations);
  }

 private:
  void Drop(std::string_view text) { mOutput.append(CountLineEnds(text), '\n'); }

  std::string RewriteWord(std::string_view word) {
    const bool isVertex = mStage == ShaderStage::Vertex;
    const char* storage = isVertex ? "out" : "in";
    if (word == "varying") return storage;
    if (IsListed(kCoreExtensions, word) ||
        (mOverloads.Has(word) && mScanner.PeekSignificant() == "("))
      return fmt::format("{}{}", kGlslPrefix, word);
    for (const auto& [old, replacement] : kReplacedWords) {
      if (word == old) return std::string(replacement);
    }
    for (const BuiltInVarying& varying : kBuiltInVaryings) {
      if (word != (isVertex ? varying.inVertexShader : varying.inFragmentShader)) continue;
      if (mDeclarations.find(varying.name) == std::string::npos)
        mDeclarations += fmt::format("{} vec4 {}{};", storage, varying.name, varying.size);
      return std::string(varying.name);
    }
    const bool isType = mVersion >= kMatrixNamesGlslVersion && IsListed(kMatrixNames, word);
    return isType ? std::string(word) : TranslateGlslName(word);
  }

  GlslScanner mScanner;
  GlslOverloads mOverloads;
  ShaderStage mStage;
  int mVersion;
  std::string mOutput;
  std::string mDeclarations;
};

std::string DefineOldMacros(int version) {
  std::string macros = fmt::format("{}#define tuff_VERSION {}\n", kMoaiMacros, version);
  const auto define = [&](std::string_view names, std::string_view value) {
    GlslScanner scanner(names);
    while (!scanner.PeekSignificant().empty())
      macros += fmt::format("#define {}{}{}\n", kGlslPrefix, scanner.NextSignificant(), value);
  };
  define(kPrecisionWords, "");
  define(kCoreExtensions, " 1");
  if (version == kFirstEsGlslVersion) define("GL_ES", " 1");
  return macros;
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
    preamble = "#version 330 core\n" + DefineOldMacros(version.number);
    body = OldGlslRewriter(body, stage, version.number).Rewrite();
  }
  // A source that redeclares the built-in outputs may have left gl_PointSize out.
  if (stage == ShaderStage::Vertex && body.find("gl_PerVertex") == std::string::npos) {
    preamble += "#define main tuff_main\n";
    body += fmt::format(
        "\n\n#undef main\nuniform float {0};\nvoid main() {{ gl_PointSize = {0}; tuff_main(); }}\n",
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
    if (IsListed(kTakenWords, token) || IsListed(kPrecisionWords, token) ||
        IsListed(kMatrixNames, token))
      translated += kGlslPrefix;
    translated += token;
  }
  return translated;
}

}  // namespace tuff

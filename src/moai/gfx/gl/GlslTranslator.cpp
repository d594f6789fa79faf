#include "moai/gfx/gl/GlslTranslator.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "moai/gfx/gl/GlslScanner.h"

namespace tuff {
namespace {

constexpr int kDefaultGlslVersion = 110;
constexpr int kFirstModernGlslVersion = 130;
constexpr std::string_view kGlslPrefix = "tuff_";
constexpr std::string_view kMoaiMacros = "#define LOWP\n#define MEDP\n";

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

std::optional<VersionLine> FindVersionLine(std::string_view source) {
  GlslScanner scanner(source);
  if (scanner.NextSignificant() != "#" || scanner.NextSignificant() != "version") return {};
  VersionLine version;
  const std::string_view digits = scanner.NextSignificant();
  std::from_chars(digits.data(), digits.data() + digits.size(), version.number);
  version.end =
      std::min(source.find('\n', source.size() - scanner.GetRest().size()), source.size());
  return version;
}

class GlslRewriter {
 public:
  GlslRewriter(std::string_view source, ShaderStage stage, int version)
      : mScanner(source), mStage(stage), mVersion(version) {}

  std::string Run() {
    for (std::string_view token = mScanner.Next(); !token.empty(); token = mScanner.Next()) {
      if (token == "#") {
        BeginDirective();
      } else if (token == "precision" && IsListed(kPrecisionWords, mScanner.PeekSignificant())) {
        SkipThrough(";");
      } else if (IsWordCharacter(token[0])) {
        mOutput += Rewrite(token);
      } else {
        mOutput += token;
        if (token == "\n") EndLine();
      }
    }
    if (mStage == ShaderStage::Fragment) {
      const size_t line = CountLineEnds(std::string_view(mOutput).substr(0, mOutputPlace)) + 1;
      mOutput.insert(mOutputPlace, fmt::format("out vec4 tuff_FragData[1];\n#line {}\n", line));
    }
    return std::move(mOutput);
  }

 private:
  void BeginDirective() {
    GlslScanner ahead = mScanner;
    const std::string_view name = ahead.NextSignificant();
    if (name.starts_with("if")) ++mConditionDepth;
    if (name == "endif") --mConditionDepth;
    if (name == "extension") {
      mAfterExtension = true;
      if (IsListed(kCoreExtensions, ahead.NextSignificant())) return SkipThrough("\n");
    }
    mOutput += '#';
  }

  // No declaration may come before an #extension, and ours must not be conditional.
  void EndLine() {
    if (!mAfterExtension || mConditionDepth != 0) return;
    mOutputPlace = mOutput.size();
    mAfterExtension = false;
  }

  void SkipThrough(std::string_view last) {
    for (std::string_view token = mScanner.Next(); !token.empty(); token = mScanner.Next()) {
      mOutput.append(CountLineEnds(token), '\n');
      if (token == last) break;
    }
    if (last == "\n") EndLine();
  }

  std::string Rewrite(std::string_view word) const {
    if (word == "varying") return mStage == ShaderStage::Vertex ? "out" : "in";
    if (word == "__VERSION__") return std::to_string(mVersion);
    for (const auto& [old, replacement] : kReplacedWords) {
      if (word == old) return std::string(replacement);
    }
    return TranslateGlslName(word);
  }

  GlslScanner mScanner;
  ShaderStage mStage;
  int mVersion;
  std::string mOutput;
  size_t mOutputPlace = 0;  // Where the fragment output is declared.
  int mConditionDepth = 0;
  bool mAfterExtension = false;
};

}  // namespace

std::string TranslateGlsl(std::string_view source, ShaderStage stage) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (source.starts_with(kByteOrderMark)) source.remove_prefix(kByteOrderMark.size());

  const VersionLine version = FindVersionLine(source).value_or(VersionLine{});
  const std::string_view head = source.substr(0, version.end);
  const std::string body =
      std::string(CountLineEnds(head), '\n').append(source.substr(version.end));
  if (version.number >= kFirstModernGlslVersion) {
    return fmt::format("{}\n{}#line 1\n{}", head, kMoaiMacros, body);
  }
  return fmt::format(
      "#version 330 core\n{0}#define {1}lowp\n#define {1}mediump\n#define {1}highp\n#line 1\n{2}",
      kMoaiMacros, kGlslPrefix, GlslRewriter(body, stage, version.number).Run());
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

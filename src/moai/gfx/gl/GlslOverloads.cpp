#include "moai/gfx/gl/GlslOverloads.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "moai/gfx/gl/GlslScanner.h"

namespace tuff {
namespace {

struct BuiltInFamily {
  std::string_view names;
  // The result, and then the parameters. T is a float or a vector, and # is a size from 2 to 4.
  std::string_view types;
  bool isOnlyForFragments = false;
};

// GLSL ES 1.00, section 8.
constexpr BuiltInFamily kBuiltInFamilies[] = {
    {" radians degrees sin cos tan asin acos atan exp log exp2 log2 sqrt inversesqrt abs sign floor"
     " ceil fract normalize ",
     "T T"},
    {" dFdx dFdy fwidth ", "T T", true},
    {" atan pow mod min max step reflect ", "T T T"},
    {" mod min max ", "T T float"},
    {" step ", "T float T"},
    {" clamp mix smoothstep faceforward ", "T T T T"},
    {" clamp ", "T T float float"},
    {" mix refract ", "T T T float"},
    {" smoothstep ", "T float float T"},
    {" length ", "float T"},
    {" distance dot ", "float T T"},
    {" cross ", "vec3 vec3 vec3"},
    {" matrixCompMult ", "mat# mat# mat#"},
    {" lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual ", "bvec# vec# vec#"},
    {" lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual ", "bvec# ivec# ivec#"},
    {" equal notEqual ", "bvec# bvec# bvec#"},
    {" any all ", "bool bvec#"},
    {" not ", "bvec# bvec#"},
    {" texture2D ", "vec4 sampler2D vec2"},
    {" texture2D ", "vec4 sampler2D vec2 float", true},
};

// A function's result, and then its parameters.
using GlslTypes = std::vector<std::string>;

GlslTypes ExpandTypes(std::string_view pattern, int size) {
  GlslTypes types(1);
  for (const char letter : pattern) {
    if (letter == ' ') {
      types.emplace_back();
    } else if (letter == 'T') {
      types.back() += size == 1 ? "float" : fmt::format("vec{}", size);
    } else {
      types.back() += letter == '#' ? static_cast<char>('0' + std::max(size, 2)) : letter;
    }
  }
  return types;
}

// By their parameters' types.
std::map<std::string, GlslTypes> ListBuiltInForms(std::string_view name, ShaderStage stage) {
  std::map<std::string, GlslTypes> forms;
  for (const BuiltInFamily& family : kBuiltInFamilies) {
    if (!IsListed(family.names, name)) continue;
    if (family.isOnlyForFragments && stage != ShaderStage::Fragment) continue;
    for (int size = 1; size <= 4; ++size) {
      const GlslTypes types = ExpandTypes(family.types, size);
      forms.emplace(fmt::to_string(fmt::join(types.begin() + 1, types.end(), " ")), types);
    }
  }
  return forms;
}

// Reads through a declaration's closing parenthesis.
std::string ReadParameterTypes(GlslScanner& scanner) {
  constexpr std::string_view kQualifiers = " const in out inout lowp mediump highp LOWP MEDP ";
  std::vector<std::string_view> types;
  bool wantsType = true;
  for (std::string_view token = scanner.NextSignificant(); !token.empty() && token != ")";
       token = scanner.NextSignificant()) {
    if (token == ",") {
      wantsType = true;
    } else if (wantsType && token != "(" && !IsListed(kQualifiers, token)) {
      types.push_back(token);
      wantsType = false;
    }
  }
  return fmt::to_string(fmt::join(types, " "));
}

}  // namespace

GlslOverloads::GlslOverloads(std::string_view source) {
  int braceDepth = 0;
  int conditionDepth = 0;
  bool followsWord = false;
  GlslScanner scanner(source);
  for (std::string_view token = scanner.NextSignificant(); !token.empty();
       token = scanner.NextSignificant()) {
    if (token == "#") {
      const std::string_view directive = scanner.PeekSignificant();
      conditionDepth += directive.starts_with("if") ? 1 : directive == "endif" ? -1 : 0;
      scanner.SkipLine();
      continue;
    }
    braceDepth += token == "{" ? 1 : token == "}" ? -1 : 0;
    // Outside a function, only a declaration has a word before a name and its parenthesis.
    const bool declares = braceDepth == 0 && followsWord && scanner.PeekSignificant() == "(";
    followsWord = IsWordCharacter(token[0]);
    if (!declares) continue;
    const auto builtIn = ListBuiltInForms(token, ShaderStage::Fragment);
    if (builtIn.empty()) continue;
    std::string form = ReadParameterTypes(scanner);
    followsWord = false;
    // A stand-in for a compiler that lacks the function is most likely compiled out.
    if (conditionDepth == 0 || !builtIn.contains(form)) mOwnForms[token].insert(std::move(form));
  }
}

std::string GlslOverloads::DefineOtherForms(std::string_view prefix, ShaderStage stage) const {
  std::string text;
  for (const auto& [name, ownForms] : mOwnForms) {
    for (const auto& [form, types] : ListBuiltInForms(name, stage)) {
      if (ownForms.contains(form)) continue;
      std::vector<std::string> parameters;
      std::vector<std::string> arguments;
      for (size_t index = 1; index < types.size(); ++index) {
        arguments.push_back(fmt::format("{}{}", prefix, index));
        parameters.push_back(types[index] + ' ' + arguments.back());
      }
      text += fmt::format("{} {}{}({}) {{ return {}({}); }}", types.front(), prefix, name,
                          fmt::join(parameters, ", "), name == "texture2D" ? "texture" : name,
                          fmt::join(arguments, ", "));
    }
  }
  return text;
}

}  // namespace tuff

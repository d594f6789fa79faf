#include "moai/gfx/gl/ShaderProgram.h"

#include <set>

#include "moai/core/Math.h"
#include "moai/gfx/DrawChecksum.h"
#include "moai/gfx/gl/Gl.h"
#include "moai/gfx/gl/GlslLog.h"
#include "moai/gfx/gl/GlslScanner.h"
#include "moai/gfx/gl/GlslTranslator.h"

namespace tuff {
namespace {

// Checks a compile or link step, which OpenGL reports through different functions.
bool CheckStep(GLuint object, GLenum step, PFNGLGETSHADERIVPROC getValue,
               PFNGLGETSHADERINFOLOGPROC getLog, std::string_view failure,
               const std::string& path) {
  GLint value = GL_FALSE;
  getValue(object, step, &value);
  if (value == GL_TRUE) return true;

  getValue(object, GL_INFO_LOG_LENGTH, &value);
  std::string details(static_cast<size_t>(std::max(value, 1)), '\0');
  GLsizei length = 0;
  getLog(object, static_cast<GLsizei>(details.size()), &length, details.data());
  details.resize(static_cast<size_t>(length));
  while (details.ends_with('\n')) details.pop_back();
  if (path.empty()) {
    USWarn<"shader.buildFailed", "MOAIShader: {}:\n{}">(failure, details);
  } else {
    USWarn<"shader.fileBuildFailed", "{}: {}:\n{}">(path, failure, NameFileInLog(details, path));
  }
  return false;
}

bool CompileInto(GLuint program, const ShaderSource& source) {
  // By ShaderStage.
  constexpr std::pair<GLenum, std::string_view> kStages[] = {
      {GL_VERTEX_SHADER, "the vertex shader does not compile"},
      {GL_FRAGMENT_SHADER, "the fragment shader does not compile"}};
  const auto& [type, failure] = kStages[static_cast<size_t>(source.stage)];

  const GlFunctions& gl = Gl();
  const GLuint shader = gl.CreateShader(type);
  const std::string adapted = AdaptGlsl(source.text, GlContext::Get().IsEs());
  const char* text = adapted.c_str();
  gl.ShaderSource(shader, 1, &text, nullptr);
  gl.CompileShader(shader);
  const bool compiled = CheckStep(shader, GL_COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog,
                                  failure, source.path);
  gl.AttachShader(program, shader);
  gl.DeleteShader(shader);
  return compiled;
}

struct GlslType {
  GLenum type;
  std::string_view name;
  std::optional<UniformShape> takes;
};

// The first of each shape is the one that messages name. OpenGL lets a bool take either kind of
// number, so it has two rows.
constexpr GlslType kGlslTypes[] = {{GL_FLOAT, "float", UniformShape::Float},
                                   {GL_FLOAT_VEC2, "vec2", UniformShape::Vector2},
                                   {GL_FLOAT_VEC3, "vec3", UniformShape::Vector3},
                                   {GL_FLOAT_VEC4, "vec4", UniformShape::Vector4},
                                   {GL_INT, "int", UniformShape::Int},
                                   {GL_FLOAT_MAT4, "mat4", UniformShape::Mat4},
                                   {GL_SAMPLER_2D, "sampler2D", UniformShape::Int},
                                   {GL_BOOL, "bool", UniformShape::Int},
                                   {GL_BOOL, "bool", UniformShape::Float},
                                   {GL_BOOL_VEC2, "bvec2", UniformShape::Vector2},
                                   {GL_BOOL_VEC3, "bvec3", UniformShape::Vector3},
                                   {GL_BOOL_VEC4, "bvec4", UniformShape::Vector4},
                                   {GL_INT_VEC2, "ivec2", {}},
                                   {GL_INT_VEC3, "ivec3", {}},
                                   {GL_INT_VEC4, "ivec4", {}},
                                   {GL_UNSIGNED_INT, "uint", {}},
                                   {GL_FLOAT_MAT2, "mat2", {}},
                                   {GL_FLOAT_MAT3, "mat3", {}}};

// The words of a program's sources, outside comments.
struct SourceWords {
  explicit SourceWords(std::span<const ShaderSource> sources) {
    for (const ShaderSource& source : sources) Read(source.text);
  }

  // Both spellings count, since only an old source's names are translated.
  static bool Has(const std::set<std::string_view>& words, std::string_view word) {
    return words.contains(word) || words.contains(TranslateGlslName(word));
  }

  // The name may go on with members and indices.
  bool DeclaresUniform(std::string_view name) const {
    GlslScanner parts(name);
    if (!Has(ofUniforms, parts.Next())) return false;
    for (std::string_view part = parts.Next(); !part.empty(); part = parts.Next()) {
      if (part == "." && !Has(all, parts.Next())) return false;
    }
    return true;
  }

  std::set<std::string_view> all;
  // The words of the statements that declare uniforms, directly or through a macro.
  std::set<std::string_view> ofUniforms;

 private:
  void Read(std::string_view text) {
    std::set<std::string_view> openers{"uniform"};
    std::string_view macro;
    bool declares = false;
    GlslScanner scanner(text);
    for (std::string_view token = scanner.Next(); !token.empty(); token = scanner.Next()) {
      if (token == "define") macro = scanner.PeekSignificant();
      if (token == ";" || (token == "\n" && !macro.empty())) declares = false;
      if (token == "\n") macro = {};
      if (!IsWordCharacter(token[0])) continue;
      all.insert(token);
      if (declares) ofUniforms.insert(token);
      if (!openers.contains(token)) continue;
      declares = true;
      if (!macro.empty()) openers.insert(macro);
    }
  }
};

GLenum TypeOfUniform(GLuint program, std::string name) {
  // OpenGL lists an array only by its first element.
  if (name.ends_with(']')) name = name.substr(0, name.rfind('[')) + "[0]";
  const char* text = name.c_str();
  GLuint index = GL_INVALID_INDEX;
  Gl().GetUniformIndices(program, 1, &text, &index);
  GLint type = GL_NONE;
  if (index != GL_INVALID_INDEX)
    Gl().GetActiveUniformsiv(program, 1, &index, GL_UNIFORM_TYPE, &type);
  return static_cast<GLenum>(type);
}

// A type that is not listed, such as another kind of sampler, is left to the driver.
bool CheckUniformType(const std::string& name, GLenum type, UniformShape shape) {
  const GlslType* inShader = nullptr;
  for (const GlslType& each : kGlslTypes) {
    if (each.type != type) continue;
    if (each.takes == shape) return true;
    inShader = &each;
  }
  if (!inShader) return true;
  USWarn<"shader.uniformMismatch",
         R"(MOAIShader: the uniform "{}" is declared as {}, but the shader has it as {})">(
      name, kGlslTypes[static_cast<size_t>(shape)].name, inShader->name);
  return false;
}

}  // namespace

GpuName BuildProgram(std::span<const ShaderSource> sources,
                     std::span<const AttributeBinding> attributes) {
  const GlFunctions& gl = Gl();
  GpuName program(GpuKind::Program);
  for (const ShaderSource& source : sources) {
    if (!CompileInto(program.Get(), source)) return {};
  }
  for (const AttributeBinding& attribute : attributes) {
    gl.BindAttribLocation(program.Get(), attribute.slot, attribute.name.c_str());
  }
  gl.LinkProgram(program.Get());
  if (!CheckStep(program.Get(), GL_LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog,
                 "the shaders do not link", sources.back().path)) {
    return {};
  }
  if (auto* drawn = DrawChecksum::Find()) drawn->NoteProgram(program.Get(), sources, attributes);
  return program;
}

int LocateUniform(uint32_t program, std::span<const ShaderSource> sources, const std::string& name,
                  UniformShape shape) {
  for (const std::string& spelling : {name, TranslateGlslName(name)}) {
    const GLint location = Gl().GetUniformLocation(program, spelling.c_str());
    if (location < 0) continue;
    return CheckUniformType(name, TypeOfUniform(program, spelling), shape) ? location : -1;
  }
  if (!SourceWords(sources).DeclaresUniform(name)) {
    USWarn<"shader.noUniform", R"(MOAIShader: the shader has no uniform called "{}")">(name);
  }
  return -1;
}

void SendUniform(int location, UniformShape shape, const float* values) {
  const GlFunctions& gl = Gl();
  switch (shape) {
    case UniformShape::Float:
      return gl.Uniform1fv(location, 1, values);
    case UniformShape::Vector2:
      return gl.Uniform2fv(location, 1, values);
    case UniformShape::Vector3:
      return gl.Uniform3fv(location, 1, values);
    case UniformShape::Vector4:
      return gl.Uniform4fv(location, 1, values);
    case UniformShape::Int:
      return gl.Uniform1i(location, ToInt(*values));
    case UniformShape::Mat4:
      return gl.UniformMatrix4fv(location, 1, GL_FALSE, values);
  }
}

void CheckAttributes(uint32_t program, std::span<const ShaderSource> sources,
                     std::span<const AttributeBinding> attributes) {
  const SourceWords words(sources);
  const auto absent = std::find_if(attributes.begin(), attributes.end(), [&](const auto& each) {
    return std::none_of(attributes.begin(), attributes.end(), [&](const auto& spelling) {
      return spelling.slot == each.slot && words.all.contains(spelling.name);
    });
  });
  if (absent == attributes.end() || words.all.contains("layout")) return;

  GLint count = 0;
  Gl().GetProgramiv(program, GL_ACTIVE_ATTRIBUTES, &count);
  for (GLuint index = 0; std::cmp_less(index, count); ++index) {
    std::array<char, 256> text{};
    GLint size = 0;
    GLenum type = GL_NONE;
    Gl().GetActiveAttrib(program, index, text.size(), nullptr, &size, &type, text.data());
    const std::string_view name = text.data();
    const auto isNamed = [&](const AttributeBinding& each) { return each.name == name; };
    if (name.starts_with("gl_") || std::any_of(attributes.begin(), attributes.end(), isNamed))
      continue;
    USWarn<"shader.noAttribute",
           R"(MOAIShader: the shader has no attribute called "{}", and its "{}" has no slot)">(
        absent->name, name);
  }
}

}  // namespace tuff

#include "moai/gfx/gl/ShaderProgram.h"

#include "moai/gfx/DrawChecksum.h"
#include "moai/gfx/gl/Gl.h"
#include "moai/gfx/gl/GlslTranslator.h"

namespace tuff {
namespace {

// Checks a compile or link step, which OpenGL reports through different functions.
bool CheckStep(GLuint object, GLenum step, PFNGLGETSHADERIVPROC getValue,
               PFNGLGETSHADERINFOLOGPROC getLog, std::string_view failure) {
  GLint value = GL_FALSE;
  getValue(object, step, &value);
  if (value == GL_TRUE) return true;

  getValue(object, GL_INFO_LOG_LENGTH, &value);
  std::string details(static_cast<size_t>(std::max(value, 1)), '\0');
  GLsizei length = 0;
  getLog(object, static_cast<GLsizei>(details.size()), &length, details.data());
  details.resize(static_cast<size_t>(length));
  while (details.ends_with('\n')) details.pop_back();
  USWarn("MOAIShader: {}:\n{}", failure, details);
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
  const bool compiled =
      CheckStep(shader, GL_COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog, failure);
  gl.AttachShader(program, shader);
  gl.DeleteShader(shader);
  return compiled;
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
                 "the shaders do not link")) {
    return {};
  }
  if (auto* drawn = DrawChecksum::Find()) drawn->NoteProgram(program.Get(), sources, attributes);
  return program;
}

}  // namespace tuff

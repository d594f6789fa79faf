#include "moai/gfx/gl/GlContext.h"

#include <algorithm>
#include <bit>

#include "moai/gfx/gl/Gl.h"

namespace tuff {
namespace {

struct NameFunctions {
  PFNGLGENBUFFERSPROC create;
  PFNGLDELETEBUFFERSPROC destroy;
};

// For any kind but a program, whose functions have another form.
NameFunctions FunctionsFor(const GlFunctions& gl, GpuKind kind) {
  const NameFunctions byKind[] = {{gl.GenBuffers, gl.DeleteBuffers},
                                  {gl.GenFramebuffers, gl.DeleteFramebuffers},
                                  {gl.GenRenderbuffers, gl.DeleteRenderbuffers},
                                  {gl.GenTextures, gl.DeleteTextures},
                                  {gl.GenVertexArrays, gl.DeleteVertexArrays}};
  return byKind[static_cast<size_t>(kind)];
}

}  // namespace

GlContext::GlContext() : mGl(std::make_unique<GlFunctions>()) {}

GlContext::~GlContext() = default;

bool GlContext::Attach(Loader loader) {
  Detach();
  *mGl = {};
  const int version = loader ? gladLoadGLES2Context(mGl.get(), loader) : 0;
  mIsEs =
      version != 0 && std::string_view(reinterpret_cast<const char*>(mGl->GetString(GL_VERSION)))
                          .starts_with("OpenGL ES");
  if (version < GLAD_MAKE_VERSION(3, (mIsEs ? 0 : 3))) {
    const std::string found =
        version == 0 ? "no OpenGL context is current"
                     : fmt::format("this driver has {}{}.{}", mIsEs ? "ES " : "",
                                   GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version));
    USLuaRuntime::Get().GetLog().Write(
        USLogLevel::Error,
        USDescribe<"gpu.tooOld", "drawing needs OpenGL 3.3 or OpenGL ES 3.0, but {}">(found),
        "error: ");
    return false;
  }
  mGl->GetIntegerv(GL_MAX_TEXTURE_SIZE, &mMaxTextureSize);
  GLint blockSize = 0;
  mGl->GetIntegerv(GL_MAX_UNIFORM_BLOCK_SIZE, &blockSize);
  mBlockSize = std::bit_floor(std::clamp<size_t>(blockSize, 16 << 10, 64 << 10));
  mAttached = true;
  return true;
}

void GlContext::Detach() {
  mAttached = false;
  ++mGeneration;
  mObjects.clear();
  mDoomed.clear();
}

GLuint GlContext::Create(GpuKind kind) {
  GLuint name = 0;
  if (kind == GpuKind::Program) {
    name = mGl->CreateProgram();
  } else {
    FunctionsFor(*mGl, kind).create(1, &name);
  }
  mObjects[{kind, name}] = 0;
  return name;
}

void GlContext::QueueDeletion(GpuKind kind, GLuint name) {
  mObjects.erase({kind, name});
  mDoomed.emplace_back(kind, name);
}

void GlContext::DeleteQueued() {
  for (const auto& [kind, name] : mDoomed) {
    if (kind == GpuKind::Program) {
      mGl->DeleteProgram(name);
    } else {
      FunctionsFor(*mGl, kind).destroy(1, &name);
    }
  }
  mDoomed.clear();
}

void GlContext::DeleteAll() {
  for (const auto& [object, bytes] : std::exchange(mObjects, {})) mDoomed.push_back(object);
  DeleteQueued();
}

size_t GlContext::GetTextureBytes() const {
  size_t total = 0;
  for (const auto& [object, bytes] : mObjects) total += bytes;
  return total;
}

GpuName::GpuName(GpuKind kind)
    : mName(GlContext::Get().Create(kind)),
      mGeneration(GlContext::Get().GetGeneration()),
      mKind(kind) {}

GpuName::~GpuName() {
  if (*this) GlContext::Find()->QueueDeletion(mKind, mName);
}

GpuName::operator bool() const {
  const GlContext* context = mName != 0 ? GlContext::Find() : nullptr;
  return context && context->GetGeneration() == mGeneration;
}

}  // namespace tuff

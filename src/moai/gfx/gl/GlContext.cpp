#include "moai/gfx/gl/GlContext.h"

#include <algorithm>
#include <bit>

#include "moai/gfx/gl/Gl.h"

namespace tuff {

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
        USLogLevel::Error, "error: drawing needs OpenGL 3.3 or OpenGL ES 3.0, but " + found);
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
  mTextureBytes.clear();
  mTotalTextureBytes = 0;
}

GLuint GlContext::Create(GpuKind kind) {
  GLuint name = 0;
  switch (kind) {
    case GpuKind::Buffer:
      mGl->GenBuffers(1, &name);
      break;
    case GpuKind::FrameBuffer:
      mGl->GenFramebuffers(1, &name);
      break;
    case GpuKind::Program:
      name = mGl->CreateProgram();
      break;
    case GpuKind::RenderBuffer:
      mGl->GenRenderbuffers(1, &name);
      break;
    case GpuKind::Texture:
      mGl->GenTextures(1, &name);
      break;
    case GpuKind::VertexArray:
      mGl->GenVertexArrays(1, &name);
      break;
  }
  mObjects.emplace(kind, name);
  return name;
}

void GlContext::QueueDeletion(GpuKind kind, GLuint name) {
  mObjects.erase({kind, name});
  mDoomed.emplace_back(kind, name);
  if (kind == GpuKind::Texture) {
    SetTextureBytes(name, 0);
    mTextureBytes.erase(name);
  }
}

void GlContext::DeleteQueued() {
  for (const auto& [kind, name] : mDoomed) {
    switch (kind) {
      case GpuKind::Buffer:
        mGl->DeleteBuffers(1, &name);
        break;
      case GpuKind::FrameBuffer:
        mGl->DeleteFramebuffers(1, &name);
        break;
      case GpuKind::Program:
        mGl->DeleteProgram(name);
        break;
      case GpuKind::RenderBuffer:
        mGl->DeleteRenderbuffers(1, &name);
        break;
      case GpuKind::Texture:
        mGl->DeleteTextures(1, &name);
        break;
      case GpuKind::VertexArray:
        mGl->DeleteVertexArrays(1, &name);
        break;
    }
  }
  mDoomed.clear();
}

void GlContext::DeleteAll() {
  mDoomed.insert(mDoomed.end(), mObjects.begin(), mObjects.end());
  mObjects.clear();
  DeleteQueued();
}

void GlContext::SetTextureBytes(GLuint name, size_t bytes) {
  mTotalTextureBytes += bytes - std::exchange(mTextureBytes[name], bytes);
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

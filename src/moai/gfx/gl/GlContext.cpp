#include "moai/gfx/gl/GlContext.h"

namespace tuff {

bool GlContext::Attach(GLADloadfunc loader) {
  Detach();
  mGl = {};
  const int version = loader ? gladLoadGLContext(&mGl, loader) : 0;
  if (version < GLAD_MAKE_VERSION(3, 3)) {
    const std::string found =
        version == 0 ? "no OpenGL context is current"
                     : fmt::format("this driver has {}.{}", GLAD_VERSION_MAJOR(version),
                                   GLAD_VERSION_MINOR(version));
    USLuaRuntime::Get().GetLog().Write(USLogLevel::Error,
                                       "error: drawing needs OpenGL 3.3, but " + found);
    return false;
  }
  mGl.GetIntegerv(GL_MAX_TEXTURE_SIZE, &mMaxTextureSize);
  mFences.reserve(4);  // The stream buffers', so that a steady frame allocates nothing.
  mAttached = true;
  return true;
}

void GlContext::Detach() {
  mAttached = false;
  ++mGeneration;
  mObjects.clear();
  mDoomed.clear();
  mFences.clear();
  mTextureBytes.clear();
  mTotalTextureBytes = 0;
}

GLuint GlContext::Create(GpuKind kind) {
  GLuint name = 0;
  switch (kind) {
    case GpuKind::Buffer:
      mGl.GenBuffers(1, &name);
      break;
    case GpuKind::FrameBuffer:
      mGl.GenFramebuffers(1, &name);
      break;
    case GpuKind::Program:
      name = mGl.CreateProgram();
      break;
    case GpuKind::RenderBuffer:
      mGl.GenRenderbuffers(1, &name);
      break;
    case GpuKind::Texture:
      mGl.GenTextures(1, &name);
      break;
    case GpuKind::VertexArray:
      mGl.GenVertexArrays(1, &name);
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
        mGl.DeleteBuffers(1, &name);
        break;
      case GpuKind::FrameBuffer:
        mGl.DeleteFramebuffers(1, &name);
        break;
      case GpuKind::Program:
        mGl.DeleteProgram(name);
        break;
      case GpuKind::RenderBuffer:
        mGl.DeleteRenderbuffers(1, &name);
        break;
      case GpuKind::Texture:
        mGl.DeleteTextures(1, &name);
        break;
      case GpuKind::VertexArray:
        mGl.DeleteVertexArrays(1, &name);
        break;
    }
  }
  mDoomed.clear();
}

void GlContext::DeleteAll() {
  mDoomed.insert(mDoomed.end(), mObjects.begin(), mObjects.end());
  mObjects.clear();
  DeleteQueued();
  while (!mFences.empty()) RemoveFence(mFences.back());
}

GLsync GlContext::PlaceFence() {
  return mFences.emplace_back(mGl.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
}

bool GlContext::RemoveFence(GLsync fence) {
  if (std::erase(mFences, fence) == 0 || !fence) return false;
  const GLenum status = mGl.ClientWaitSync(fence, 0, 0);
  mGl.DeleteSync(fence);
  return status == GL_ALREADY_SIGNALED || status == GL_CONDITION_SATISFIED;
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

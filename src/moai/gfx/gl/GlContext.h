#pragma once

#include <glad/gl.h>

#include <set>
#include <vector>

#include "moai/core/MOAIContext.h"
#include "moai/gfx/GpuName.h"

namespace tuff {

// The host's OpenGL context: its functions, and the objects made in it. Only this folder's source
// files include this header.
class GlContext : public Service<GlContext> {
 public:
  // Forgets any earlier context. Below OpenGL 3.3 it logs an error and returns false.
  bool Attach(GLADloadfunc loader);
  // Forgets every object without calling OpenGL.
  void Detach();
  bool IsAttached() const { return mAttached; }
  // Differs for each context, so that a name from an earlier one is recognised.
  uint32_t GetGeneration() const { return mGeneration; }

  const GladGLContext& GetFunctions() const { return mGl; }
  int GetMaxTextureSize() const { return mMaxTextureSize; }

  GLuint Create(GpuKind kind);
  void QueueDeletion(GpuKind kind, GLuint name);
  void DeleteQueued();
  void DeleteAll();

  // Marks the place after the commands given so far.
  GLsync PlaceFence();
  // Returns, without waiting, whether the GPU had passed it. False for one of an earlier context.
  bool RemoveFence(GLsync fence);

  // Counts `bytes` in place of the texture's earlier size, until it is dropped.
  void SetTextureBytes(GLuint name, size_t bytes);
  size_t GetTextureBytes() const { return mTotalTextureBytes; }

  uint32_t GetFrame() const { return mFrame; }
  void CountFrame() { ++mFrame; }

 private:
  using Object = std::pair<GpuKind, GLuint>;

  GladGLContext mGl{};
  std::set<Object> mObjects;
  std::vector<Object> mDoomed;
  std::vector<GLsync> mFences;
  std::unordered_map<GLuint, size_t> mTextureBytes;
  size_t mTotalTextureBytes = 0;
  uint32_t mGeneration = 0;
  uint32_t mFrame = 0;
  int mMaxTextureSize = 0;
  bool mAttached = false;
};

inline const GladGLContext& Gl() { return GlContext::Get().GetFunctions(); }

}  // namespace tuff

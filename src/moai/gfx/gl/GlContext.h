#pragma once

#include <map>
#include <memory>
#include <vector>

#include "moai/core/MOAIContext.h"
#include "moai/gfx/GpuName.h"

struct GladGLES2Context;

namespace tuff {

using GlFunctions = GladGLES2Context;

// The host's OpenGL context: its functions, and the objects made in it.
class GlContext : public Service<GlContext> {
 public:
  using Loader = void (*(*)(const char* name))();

  GlContext();
  ~GlContext();

  // Forgets any earlier context. Below OpenGL 3.3 or ES 3.0 it logs an error and returns false.
  bool Attach(Loader loader);
  // Forgets every object without calling OpenGL.
  void Detach();
  bool IsAttached() const { return mAttached; }
  // Differs for each context, so that a name from an earlier one is recognised.
  uint32_t GetGeneration() const { return mGeneration; }

  bool IsEs() const { return mIsEs; }
  const GlFunctions& GetFunctions() const { return *mGl; }
  int GetMaxTextureSize() const { return mMaxTextureSize; }
  // The size of the built-in shaders' uniform blocks: from 16 to 64 KiB, as the driver allows.
  size_t GetBlockSize() const { return mBlockSize; }

  uint32_t Create(GpuKind kind);
  void QueueDeletion(GpuKind kind, uint32_t name);
  void DeleteQueued();
  void DeleteAll();

  // Counts `bytes` in place of the texture's earlier size, until it is dropped.
  void SetTextureBytes(uint32_t name, size_t bytes) { mObjects[{GpuKind::Texture, name}] = bytes; }
  size_t GetTextureBytes() const;

  uint32_t GetFrame() const { return mFrame; }
  void CountFrame() { ++mFrame; }

 private:
  using Object = std::pair<GpuKind, uint32_t>;

  std::unique_ptr<GlFunctions> mGl;
  std::map<Object, size_t> mObjects;  // With the bytes of each texture.
  std::vector<Object> mDoomed;
  uint32_t mGeneration = 0;
  uint32_t mFrame = 0;
  int mMaxTextureSize = 0;
  size_t mBlockSize = 0;
  bool mAttached = false;
  bool mIsEs = false;
};

}  // namespace tuff

#pragma once

#include <initializer_list>
#include <span>

#include "moai/gfx/gl/GlContext.h"

namespace tuff {

// Vertex memory for what is drawn once. Batches are written one after another, to room that the GPU
// cannot be reading, so nothing waits. Two buffers take turns; the driver is asked for new memory
// only if the GPU is a whole buffer behind. They start small enough to stay in the processor's
// cache, and grow each time that happens.
class StreamBuffer {
 public:
  // Only a single Append of more makes a buffer larger.
  static constexpr size_t kGrownCapacity = size_t{8} << 20U;

  // In the current context.
  void Create();

  // Writes the parts end to end, and returns where they start, in units of `alignment`.
  size_t Append(const GladGLContext& gl, std::initializer_list<std::span<const std::byte>> parts,
                size_t alignment);
  // The buffer of the last Append.
  GLuint GetName() const { return mInUse.name.Get(); }

 private:
  struct Buffer {
    GpuName name;
    size_t capacity = 0;
    GLsync lastDraw = nullptr;
  };

  void ChangeBuffers(const GladGLContext& gl, size_t roomNeeded);

  Buffer mInUse;
  Buffer mResting;
  size_t mUsed = 0;
};

}  // namespace tuff

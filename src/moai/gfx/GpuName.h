#pragma once

#include <cstdint>
#include <utility>

#include "platform/Export.h"

namespace tuff {

enum class GpuKind : uint8_t { Buffer, FrameBuffer, RenderBuffer, Texture, VertexArray, Program };

// Owns the name of an OpenGL object. It can be dropped at any time, with no context: the object is
// deleted at the next render. It reads as empty once the context that made it is lost.
class TUFF_API GpuName {
 public:
  GpuName() = default;
  // Makes the object in the current context.
  explicit GpuName(GpuKind kind);
  GpuName(GpuName&& other) noexcept
      : mName(std::exchange(other.mName, 0)), mGeneration(other.mGeneration), mKind(other.mKind) {}
  GpuName& operator=(GpuName other) noexcept {
    std::swap(mName, other.mName);
    std::swap(mGeneration, other.mGeneration);
    std::swap(mKind, other.mKind);
    return *this;
  }
  ~GpuName();

  explicit operator bool() const;
  uint32_t Get() const { return mName; }

 private:
  uint32_t mName = 0;
  uint32_t mGeneration = 0;
  GpuKind mKind = GpuKind::Buffer;
};

}  // namespace tuff

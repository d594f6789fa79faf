#pragma once

#include <cstddef>
#include <span>

#include "moai/gfx/GpuName.h"

namespace tuff {

// GPU memory for data that is drawn once. Each batch goes after the last, where the GPU cannot be
// reading, so nothing waits. A full buffer is orphaned: the driver supplies new memory, and keeps
// the old until its draw calls are done.
class StreamBuffer {
 public:
  StreamBuffer() = default;
  // Makes the buffer in the current context. No data starts past `capacity`, although one large
  // batch may end past it. `slack` more bytes follow the last that can be written.
  StreamBuffer(uint32_t target, size_t capacity, size_t slack);

  // Ensures that the next appends of so many bytes, with their padding, do not orphan the buffer.
  void MakeRoom(size_t bytes);
  // Returns the data's offset, which is a multiple of `alignment`.
  size_t Append(std::span<const std::byte> bytes, size_t alignment);
  uint32_t GetName() const { return mName.Get(); }

 private:
  GpuName mName;
  uint32_t mTarget = 0;
  size_t mCapacity = 0;
  size_t mSlack = 0;
  size_t mUsed = 0;
};

}  // namespace tuff

#include "moai/gfx/gl/StreamBuffer.h"

#include <algorithm>

#include "moai/gfx/gl/Gl.h"

namespace tuff {

StreamBuffer::StreamBuffer(uint32_t target, size_t capacity, size_t slack)
    : mName(GpuKind::Buffer),
      mTarget(target),
      mCapacity(capacity),
      mSlack(slack),
      mUsed(capacity) {}

void StreamBuffer::MakeRoom(size_t bytes) {
  if (mUsed + bytes <= mCapacity) return;
  Gl().BindBuffer(mTarget, GetName());
  Gl().BufferData(mTarget, static_cast<GLsizeiptr>(std::max(mCapacity, bytes) + mSlack), nullptr,
                  GL_STREAM_DRAW);
  mUsed = 0;
}

size_t StreamBuffer::Append(std::span<const std::byte> bytes, size_t alignment) {
  MakeRoom(bytes.size() + alignment);
  const size_t offset = (mUsed + alignment - 1) / alignment * alignment;
  mUsed = offset + bytes.size();
  const GlFunctions& gl = Gl();
  gl.BindBuffer(mTarget, GetName());
  gl.BufferSubData(mTarget, static_cast<GLintptr>(offset), std::ssize(bytes), bytes.data());
  return offset;
}

}  // namespace tuff

#include "moai/gfx/StreamBuffer.h"

#include <algorithm>
#include <cstring>

namespace tuff {
namespace {

constexpr size_t kFirstCapacity = size_t{512} << 10U;
constexpr size_t kGrownCapacity = size_t{8} << 20U;

}  // namespace

void StreamBuffer::Create() {
  mInUse = {GpuName(GpuKind::Buffer)};
  mResting = {GpuName(GpuKind::Buffer)};
  mUsed = 0;
}

void StreamBuffer::ChangeBuffers(const GladGLContext& gl, size_t roomNeeded) {
  GlContext& context = GlContext::Get();
  if (mInUse.capacity != 0) mInUse.lastDraw = context.PlaceFence();
  std::swap(mInUse, mResting);
  const bool isIdle = context.RemoveFence(std::exchange(mInUse.lastDraw, nullptr));
  if (isIdle && mInUse.capacity >= roomNeeded) return;
  // The driver keeps the old memory until its draw calls are done.
  mInUse.capacity =
      std::max(std::clamp(2 * mInUse.capacity, kFirstCapacity, kGrownCapacity), roomNeeded);
  gl.BindBuffer(GL_ARRAY_BUFFER, GetName());
  gl.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(mInUse.capacity), nullptr, GL_STREAM_DRAW);
}

size_t StreamBuffer::Append(const GladGLContext& gl, std::span<const std::byte> bytes,
                            size_t alignment) {
  size_t place = (mUsed + alignment - 1) / alignment;
  if (place * alignment + bytes.size() > mInUse.capacity) {
    ChangeBuffers(gl, bytes.size());
    place = 0;
  }
  mUsed = place * alignment + bytes.size();

  const auto offset = static_cast<GLintptr>(place * alignment);
  const auto size = static_cast<GLsizeiptr>(bytes.size());
  gl.BindBuffer(GL_ARRAY_BUFFER, GetName());
  if (void* room = gl.MapBufferRange(
          GL_ARRAY_BUFFER, offset, size,
          GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT | GL_MAP_UNSYNCHRONIZED_BIT)) {
    std::memcpy(room, bytes.data(), bytes.size());
    if (gl.UnmapBuffer(GL_ARRAY_BUFFER) == GL_TRUE) return place;
  }
  gl.BufferSubData(GL_ARRAY_BUFFER, offset, size, bytes.data());
  return place;
}

}  // namespace tuff

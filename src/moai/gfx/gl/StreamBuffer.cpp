#include "moai/gfx/gl/StreamBuffer.h"

#include <algorithm>

namespace tuff {
namespace {

// Four full batches, with their spare quads.
constexpr size_t kFirstCapacity = size_t{513} << 10U;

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

size_t StreamBuffer::Append(const GladGLContext& gl,
                            std::initializer_list<std::span<const std::byte>> parts,
                            size_t alignment) {
  size_t size = 0;
  for (const auto part : parts) size += part.size();
  size_t place = (mUsed + alignment - 1) / alignment;
  if (place * alignment + size > mInUse.capacity) {
    ChangeBuffers(gl, size);
    place = 0;
  }
  mUsed = place * alignment + size;

  auto offset = static_cast<GLintptr>(place * alignment);
  gl.BindBuffer(GL_ARRAY_BUFFER, GetName());
  if (auto* room = static_cast<std::byte*>(gl.MapBufferRange(
          GL_ARRAY_BUFFER, offset, static_cast<GLsizeiptr>(size),
          GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT | GL_MAP_UNSYNCHRONIZED_BIT))) {
    for (const auto part : parts) room = std::copy(part.begin(), part.end(), room);
    if (gl.UnmapBuffer(GL_ARRAY_BUFFER) == GL_TRUE) return place;
  }
  for (const auto part : parts) {
    gl.BufferSubData(GL_ARRAY_BUFFER, offset, std::ssize(part), part.data());
    offset += std::ssize(part);
  }
  return place;
}

}  // namespace tuff

#include "moai/gfx/StaticQuads.h"

#include "moai/gfx/USDrawBuffer.h"
#include "moai/gfx/gl/Renderer.h"

namespace tuff {
namespace {

// Shared by all uploads, so that scrolling allocates nothing.
struct StaticVertexScratch : Service<StaticVertexScratch> {
  static constexpr size_t kMostKept = 1 << 19;
  std::vector<Vec4> vertices;
};

constexpr size_t kSpareVertices = 2;

// Calls `send` with the quads' vertices, and so many zeros at each end.
template <class Send>
void SendVertices(std::span<const TexturedQuad> quads, size_t spare, Send send) {
  std::vector<Vec4>& vertices = StaticVertexScratch::Get().vertices;
  const size_t count = quads.size() * 4 + 2 * spare;
  vertices.resize(std::max(vertices.size(), count));
  Vec4* vertex = std::fill_n(vertices.data(), spare, Vec4(0));
  for (const TexturedQuad& quad : quads) {
    for (size_t corner = 0; corner < 4; ++corner)
      *vertex++ = {quad.uvs[corner], quad.positions[corner]};
  }
  std::fill_n(vertex, spare, Vec4(0));
  send(std::as_bytes(std::span(vertices).first(count)));
  if (vertices.capacity() > StaticVertexScratch::kMostKept) vertices = std::vector<Vec4>();
}

}  // namespace

void StaticQuads::Upload(std::span<const TexturedQuad> quads) {
  if (!USDrawBuffer::Get().IsDrawing()) return;
  if (!mBuffer) mBuffer = GpuName(GpuKind::Buffer);
  mCount = quads.size();
  SendVertices(quads, kSpareVertices,
               [&](auto bytes) { FillBuffer(mBuffer.Get(), BufferUse::Vertices, bytes); });
}

void StaticQuads::Patch(size_t first, std::span<const TexturedQuad> quads) const {
  const size_t offset = (kSpareVertices + 4 * first) * kVertexSize;
  SendVertices(quads, 0,
               [&](auto bytes) { Renderer::Get().PatchVertices(mBuffer.Get(), offset, bytes); });
}

}  // namespace tuff

#include "moai/gfx/StaticQuads.h"

#include "moai/gfx/USDrawBuffer.h"
#include "moai/gfx/gl/GlState.h"

namespace tuff {
namespace {

// Shared by all uploads, so that scrolling allocates nothing.
struct StaticVertexScratch : Service<StaticVertexScratch> {
  static constexpr size_t kMostKept = 1 << 19;
  std::vector<Vec4> vertices;
};

}  // namespace

void StaticQuads::Upload(std::span<const TexturedQuad> quads) {
  if (!USDrawBuffer::Get().IsDrawing()) return;
  if (!mBuffer) mBuffer = GpuName(GpuKind::Buffer);
  mCount = quads.size();
  std::vector<Vec4>& vertices = StaticVertexScratch::Get().vertices;
  vertices.resize(mCount * 4 + 4);
  Vec4* vertex = &vertices[2];
  for (const TexturedQuad& quad : quads) {
    for (size_t corner = 0; corner < 4; ++corner)
      *vertex++ = {quad.uvs[corner], quad.positions[corner]};
  }
  vertex[0] = vertex[1] = Vec4(0);
  FillBuffer(mBuffer.Get(), BufferUse::Vertices, std::as_bytes(std::span(vertices)));
  if (vertices.capacity() > StaticVertexScratch::kMostKept) vertices = std::vector<Vec4>();
}

}  // namespace tuff

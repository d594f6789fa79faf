#include "moai/gfx/StaticQuads.h"

#include "moai/gfx/DrawChecksum.h"
#include "moai/gfx/QuadFitting.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/gfx/gl/GlState.h"

namespace tuff {
namespace {

// What the mesh shader reads.
struct StaticVertex {
  Vec2 uv;
  Vec2 position;
  uint32_t color;
};

constexpr size_t kStaticQuadSize = 4 * sizeof(StaticVertex);

}  // namespace

VertexLayout StaticQuads::GetLayout() {
  return WithNeighbours(VertexLayout()
                            .Append(1, ComponentType::Float, 2)
                            .Append(0, ComponentType::Float, 2)
                            .Append(2, ComponentType::UnsignedByte, 4, true));
}

void StaticQuads::Upload(std::span<const TexturedQuad> quads) {
  if (!USDrawBuffer::Get().IsDrawing()) return;
  if (!mBuffer) mBuffer = GpuName(GpuKind::Buffer);
  mCount = quads.size();
  Gl().BindBuffer(GL_ARRAY_BUFFER, mBuffer.Get());
  // WithNeighbours needs a spare quad at each end.
  Gl().BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>((mCount + 2) * kStaticQuadSize), nullptr,
                  GL_STATIC_DRAW);
  Update(0, quads);
}

void StaticQuads::Update(size_t first, std::span<const TexturedQuad> quads) {
  if (!USDrawBuffer::Get().IsDrawing() || !mBuffer || first >= mCount || quads.empty()) return;
  quads = quads.first(std::min(quads.size(), mCount - first));
  if (auto* drawn = DrawChecksum::Find()) drawn->NoteQuads(mBuffer.Get(), first, quads);

  const GladGLContext& gl = Gl();
  gl.BindBuffer(GL_ARRAY_BUFFER, mBuffer.Get());
  auto* vertex = static_cast<StaticVertex*>(
      gl.MapBufferRange(GL_ARRAY_BUFFER, static_cast<GLintptr>((first + 1) * kStaticQuadSize),
                        static_cast<GLsizeiptr>(quads.size() * kStaticQuadSize),
                        GL_MAP_WRITE_BIT | GL_MAP_INVALIDATE_RANGE_BIT));
  if (!vertex) return Clear();
  for (const TexturedQuad& quad : quads) {
    for (size_t corner = 0; corner < 4; ++corner) {
      *vertex++ = {quad.uvs[corner], quad.positions[corner], 0xffffffff};
    }
  }
  if (gl.UnmapBuffer(GL_ARRAY_BUFFER) == GL_FALSE) Clear();
}

}  // namespace tuff

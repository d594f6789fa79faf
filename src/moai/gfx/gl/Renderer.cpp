#include "moai/gfx/gl/Renderer.h"

#include "moai/gfx/DrawChecksum.h"
#include "moai/gfx/MOAIIndexBuffer.h"
#include "moai/gfx/MOAIShader.h"
#include "moai/gfx/MOAIVertexBuffer.h"
#include "moai/gfx/QuadFitting.h"
#include "moai/gfx/StaticQuads.h"

namespace tuff {
namespace {

// As many as 16-bit indices reach.
constexpr size_t kIndexedQuads = 16384;

GLenum ToGlPrimitive(Primitive primitive) {
  constexpr GLenum kModes[] = {GL_LINE_LOOP,    GL_LINE_STRIP,     GL_LINES,    GL_POINTS,
                               GL_TRIANGLE_FAN, GL_TRIANGLE_STRIP, GL_TRIANGLES};
  return kModes[static_cast<size_t>(primitive) - static_cast<size_t>(Primitive::LineLoop)];
}

}  // namespace

Renderer::Renderer() : mGl(Gl()), mState(mGl) {
  mSpriteLayout.Append(2, ComponentType::UnsignedByte, 4, true)
      .Append(3, ComponentType::UnsignedByte, 4)
      .Append(1, ComponentType::Float, 2)
      .Append(0, ComponentType::Float, 4);
  mWholeQuadLayout = WithNeighbours(mSpriteLayout);
  mShapeLayout.vertexSize = mSpriteLayout.vertexSize;
  mShapeLayout.attributes[0] = mSpriteLayout.attributes[0];
  mShapeLayout.attributes[1] = mSpriteLayout.attributes[2];
}

void Renderer::SetTarget(uint32_t frameBufferName, int height) {
  mTarget = frameBufferName;
  mTargetHeight = height;
  if (!mVertexArray) CreateBuffers();
  Reset();
}

void Renderer::Reset() {
  mGl.BindFramebuffer(GL_FRAMEBUFFER, mTarget);
  mGl.BindVertexArray(mVertexArray.Get());
  mState.Reset(mTargetHeight);
}

void Renderer::CreateBuffers() {
  mVertexArray = GpuName(GpuKind::VertexArray);
  mStreamBuffer.Create();
  mQuadIndices = GpuName(GpuKind::Buffer);
  mColumnBuffer.Create();
  mColumnTexture = GpuName(GpuKind::Texture);
  mCornerTexture = GpuName(GpuKind::Texture);
  GLint texels = 0;
  mGl.GetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &texels);
  mCanPlaceQuads = std::cmp_greater_equal(texels, StreamBuffer::kGrownCapacity / sizeof(uint32_t));

  std::vector<uint16_t> indices;
  indices.reserve(kIndexedQuads * 6);
  for (size_t quad = 0; quad < kIndexedQuads; ++quad) {
    for (const size_t corner : {0, 3, 2, 0, 2, 1}) {
      indices.push_back(static_cast<uint16_t>(quad * 4 + corner));
    }
  }
  FillBuffer(mQuadIndices.Get(), std::as_bytes(std::span(indices)), GL_STATIC_DRAW);
}

void Renderer::Clear(const std::optional<Rect>& scissor, const std::optional<Color>& color,
                     bool depth) {
  if (mIsMuted) return;
  if (auto* drawn = DrawChecksum::Find()) drawn->AddClear(scissor, color, depth);
  mState.SetScissor(scissor);
  mState.SetRenderState({});  // The depth mask applies to clearing too.
  if (color) mGl.ClearColor(color->r, color->g, color->b, color->a);
  mGl.Clear((color ? GL_COLOR_BUFFER_BIT : 0U) | (depth ? GL_DEPTH_BUFFER_BIT : 0U));
}

void Renderer::DrawVertices(const Batch& batch, std::span<const BatchVertex> vertices) {
  if (mIsMuted) return;
  const BatchKind kind = batch.setup.kind;
  if (auto* drawn = DrawChecksum::Find()) drawn->AddVertices(vertices, kind == BatchKind::Sprites);
  if (batch.setup.MixesTextures()) return DrawWholeQuads(batch, vertices);
  const size_t first =
      Stream(std::as_bytes(vertices), kind == BatchKind::Sprites ? mSpriteLayout : mShapeLayout);
  if (kind == BatchKind::ThinLines) {
    Apply(batch, Primitive::Lines);
    DrawArrays(Primitive::Lines, first, vertices.size());
  } else {
    Apply(batch, Primitive::Triangles);
    DrawQuads(first / 4, vertices.size() / 4);
  }
}

void Renderer::DrawWholeQuads(const Batch& batch, std::span<const BatchVertex> vertices) {
  static constexpr std::array<std::byte, 4 * sizeof(BatchVertex)> kSpareQuad{};
  const size_t first = mStreamBuffer.Append(mGl, {kSpareQuad, std::as_bytes(vertices), kSpareQuad},
                                            kSpareQuad.size());
  mState.SetVertexSource(mStreamBuffer.GetName(), mWholeQuadLayout);
  ApplyAllButProgram(batch);
  mBuiltInShaders.UseForQuads(mState, batch);
  DrawQuads(first, vertices.size() / 4);
}

void Renderer::DrawCustomVertices(const Batch& batch) {
  if (mIsMuted) return;
  if (auto* drawn = DrawChecksum::Find()) {
    drawn->AddLayout(batch.layout);
    drawn->AddBytes(batch.customVertices);
  }
  const size_t first = Stream(batch.customVertices, batch.layout);
  Apply(batch, batch.primitive);
  DrawArrays(batch.primitive, first, batch.customVertices.size() / batch.layout.vertexSize);
}

void Renderer::DrawMesh(const Batch& batch, MOAIVertexBuffer& vertices, MOAIIndexBuffer* indices,
                        size_t count) {
  if (mIsMuted) return;
  const uint32_t vertexBuffer = vertices.Upload();
  const uint32_t indexBuffer = indices ? indices->Upload(vertices.GetVertexCount()) : 0;
  if (auto* drawn = DrawChecksum::Find()) {
    drawn->AddLayout(vertices.GetFormat()->GetLayout());
    drawn->AddContent(GpuKind::Buffer, vertexBuffer);
    drawn->AddContent(GpuKind::Buffer, indexBuffer);
    drawn->sum.Add(static_cast<uint32_t>(count));
  }
  mState.SetVertexSource(vertexBuffer, vertices.GetFormat()->GetLayout());
  Apply(batch, batch.primitive);
  if (!indices) return DrawArrays(batch.primitive, 0, count);
  mGl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
  mGl.DrawElements(ToGlPrimitive(batch.primitive), static_cast<GLsizei>(count), GL_UNSIGNED_INT,
                   nullptr);
  ++mDrawCount;
}

void Renderer::DrawStaticQuads(const Batch& batch, const StaticQuads& quads, size_t first,
                               size_t count) {
  if (mIsMuted) return;
  if (auto* drawn = DrawChecksum::Find()) drawn->AddQuads(quads.mBuffer.Get(), first, count);
  mState.SetVertexSource(quads.mBuffer.Get(), StaticQuads::GetLayout());
  ApplyAllButProgram(batch);
  mBuiltInShaders.UseForQuads(mState, batch);
  for (size_t done = 0; done < count; done += kIndexedQuads) {
    DrawQuads(first + done, std::min(count - done, kIndexedQuads));
  }
}

// Instances would be plainer, but some drivers are slow with ones of only four vertices.
void Renderer::DrawPlacedQuads(const Batch& batch, const PlacedQuads& placed,
                               const ClipTransform& toClip, const Color& tint) {
  if (mIsMuted) return;
  ApplyAllButProgram(batch);
  mState.SetVertexSource(0, {});
  const auto bind = [&](GLenum unit, GLuint texture) {
    mGl.ActiveTexture(GL_TEXTURE0 + unit);
    mGl.BindTexture(GL_TEXTURE_BUFFER, texture);
  };
  for (size_t done = 0; done < placed.count; done += kIndexedQuads) {
    const size_t count = std::min(placed.count - done, kIndexedQuads);
    const auto rowsOf = [&](auto* column) {
      return std::as_bytes(std::span(column + done, count));
    };
    const size_t firstPair = mColumnBuffer.Append(
        mGl,
        {std::as_bytes(placed.quads), rowsOf(placed.x), rowsOf(placed.y), rowsOf(placed.degrees),
         rowsOf(placed.xScale), rowsOf(placed.yScale), rowsOf(placed.color), rowsOf(placed.index)},
        2 * sizeof(Vec2));
    bind(BuiltInShaders::kColumnUnit, mColumnTexture.Get());
    mGl.TexBuffer(GL_TEXTURE_BUFFER, GL_R32UI, mColumnBuffer.GetName());
    bind(BuiltInShaders::kCornerUnit, mCornerTexture.Get());
    mGl.TexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, mColumnBuffer.GetName());
    const size_t firstWord = firstPair * 4 + placed.quads.size_bytes() / sizeof(uint32_t);
    mBuiltInShaders.UseToPlace(mState, batch, toClip, tint,
                               {firstWord, count, placed.firstIndex, firstPair});
    DrawQuads(0, count);
  }
  bind(BuiltInShaders::kColumnUnit, 0);
  bind(BuiltInShaders::kCornerUnit, 0);
}

void Renderer::ApplyAllButProgram(const Batch& batch) {
  if (auto* drawn = DrawChecksum::Find()) drawn->AddSetup(batch);
  const DrawSetup& setup = batch.setup;
  mState.SetRenderState(setup.renderState);
  mState.SetViewport(setup.viewport);
  mState.SetScissor(setup.scissor);

  // A custom shader may read any unit, and must not find an earlier draw's texture there.
  const size_t units = setup.shader ? kTextureUnits : batch.textures.count;
  for (size_t unit = 0; unit < units; ++unit) mState.BindTexture(unit, batch.textures.names[unit]);
}

void Renderer::Apply(const Batch& batch, Primitive primitive) {
  if (auto* drawn = DrawChecksum::Find()) drawn->AddValues(primitive);
  ApplyAllButProgram(batch);
  const DrawSetup& setup = batch.setup;
  const bool lines = primitive <= Primitive::Lines;
  const bool wide = lines && setup.penWidth > 1;
  if (primitive == Primitive::Points) mGl.PointSize(setup.pointSize > 1 ? setup.pointSize : 1);
  // Only the built-in shaders can widen lines themselves; others get what the driver offers.
  if (lines) mGl.LineWidth(wide && setup.shader ? setup.penWidth : 1);

  if (setup.shader) {
    setup.shader->Use(mState, setup.inputs);
  } else {
    mBuiltInShaders.Use(mState, setup, wide);
    if (wide) {
      RenderState unculled = setup.renderState;
      unculled.cullMode = CullMode::None;
      mState.SetRenderState(unculled);
    }
  }
}

size_t Renderer::Stream(std::span<const std::byte> vertices, const VertexLayout& layout) {
  const size_t quad = mStreamBuffer.Append(mGl, {vertices}, size_t{4} * layout.vertexSize);
  mState.SetVertexSource(mStreamBuffer.GetName(), layout);
  return quad * 4;
}

void Renderer::DrawArrays(Primitive primitive, size_t first, size_t count) {
  mGl.DrawArrays(ToGlPrimitive(primitive), static_cast<GLint>(first), static_cast<GLsizei>(count));
  ++mDrawCount;
}

void Renderer::DrawQuads(size_t first, size_t count) {
  mGl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, mQuadIndices.Get());
  // Given the range, no driver needs to scan the indices for it.
  mGl.DrawRangeElementsBaseVertex(GL_TRIANGLES, 0, static_cast<GLuint>(count * 4 - 1),
                                  static_cast<GLsizei>(count * 6), GL_UNSIGNED_SHORT, nullptr,
                                  static_cast<GLint>(first * 4));
  ++mDrawCount;
}

}  // namespace tuff

#include "moai/gfx/gl/Renderer.h"

#include <numeric>

#include "moai/gfx/DrawChecksum.h"
#include "moai/gfx/MOAIIndexBuffer.h"
#include "moai/gfx/MOAIShader.h"
#include "moai/gfx/MOAIVertexBuffer.h"
#include "moai/gfx/StaticQuads.h"
#include "moai/gfx/gl/Gl.h"
#include "moai/gfx/gl/GlslTranslator.h"
#include "moai/gfx/gl/GpuImages.h"
#include "moai/gfx/gl/QuadStore.h"

namespace tuff {
namespace {

// As many as 16-bit indices reach without the index 65535, which restarts a primitive in WebGL.
constexpr size_t kIndexedQuads = 16383;
// Orphaning gives cold memory, so the blocks of a large particle system should not fill it each
// frame.
constexpr size_t kBlockStreamBytes = size_t{4} << 20U;
constexpr size_t kVertexStreamBytes = size_t{1} << 20U;
// An offset into the indices then reaches any streamed quad, so no base vertex is needed.
static_assert(kVertexStreamBytes <= kIndexedQuads * 4 * sizeof(BatchVertex));

GLenum ToGlPrimitive(Primitive primitive) {
  constexpr GLenum kModes[] = {GL_LINE_LOOP,    GL_LINE_STRIP,     GL_LINES,    GL_POINTS,
                               GL_TRIANGLE_FAN, GL_TRIANGLE_STRIP, GL_TRIANGLES};
  return kModes[static_cast<size_t>(primitive) - static_cast<size_t>(Primitive::LineLoop)];
}

}  // namespace

Renderer::Renderer() : mGl(Gl()), mState(mGl), mBuiltInShaders(mState) {
  mSpriteLayout.Append(0, ComponentType::Float, 4)
      .Append(1, ComponentType::Float, 2)
      .Append(2, ComponentType::UnsignedByte, 4, true);
  mShapeLayout.attributes[0] = mSpriteLayout.attributes[0];
  mShapeLayout.attributes[1] = mSpriteLayout.attributes[2];
  mShapeLayout.attributes[2] = mSpriteLayout.attributes[1];
  mSpriteLayout.vertexSize = mShapeLayout.vertexSize = sizeof(BatchVertex);
  for (size_t slot = 0; slot < 5; ++slot) mStaticLayout.Append(slot, ComponentType::Float, 4);
  mStaticLayout.vertexSize = StaticQuads::kVertexSize;
}

void Renderer::SetTarget(const RenderTarget& target) {
  mTarget = target;
  const bool isNewContext = !mVertexArray;
  if (isNewContext) mVertexArray = GpuName(GpuKind::VertexArray);
  Reset();
  if (isNewContext) CreateObjects();
}

void Renderer::Reset() {
  mGl.BindFramebuffer(GL_FRAMEBUFFER, mTarget.frameBuffer);
  mGl.BindVertexArray(mVertexArray.Get());
  mState.Reset(mTarget);
}

void Renderer::HandBack(uint32_t windowName) {
  mGl.BindFramebuffer(GL_FRAMEBUFFER, windowName);
  mState.HandBack();
}

void Renderer::CreateObjects() {
  GLint alignment = 0;
  mGl.GetIntegerv(GL_UNIFORM_BUFFER_OFFSET_ALIGNMENT, &alignment);
  mBlockAlignment = std::max<size_t>(alignment, sizeof(Vec4));
  // A whole block must be bound, however little of it is filled.
  mBlockStream =
      StreamBuffer(GL_UNIFORM_BUFFER, kBlockStreamBytes, GlContext::Get().GetBlockSize());
  mVertexStream = StreamBuffer(GL_ARRAY_BUFFER, kVertexStreamBytes, 0);

  std::vector<uint16_t> indices;
  indices.reserve(kIndexedQuads * kQuadCorners.size());
  for (size_t quad = 0; quad < kIndexedQuads; ++quad) {
    for (const size_t corner : kQuadCorners)
      indices.push_back(static_cast<uint16_t>(quad * 4 + corner));
  }
  mQuadIndices = GpuName(GpuKind::Buffer);
  FillBuffer(mQuadIndices.Get(), BufferUse::Indices, std::as_bytes(std::span(indices)));

  Bitmap black(1, 1);
  black.SetColor(0, 0, PackColor(Color(0, 0, 0, 1)));
  mBlackTexture = GpuName(GpuKind::Texture);
  UploadTexture(mBlackTexture.Get(), black);
}

void Renderer::Clear(const std::optional<Rect>& scissor, const std::optional<Color>& color,
                     bool depth) {
  if (mIsMuted) return;
  if (auto* drawn = DrawChecksum::Find()) drawn->AddClear(scissor, color, depth);
  mState.SetScissor(scissor);
  mState.SetRenderState({});  // The depth mask applies to clearing too.
  if (color) {
    mGl.ClearColor(color->r, color->g, color->b, color->a);
    mGl.Clear(GL_COLOR_BUFFER_BIT);
  }
  // OpenGL 3.3 and ES share no function that sets glClear's depth.
  constexpr float kFarthest = 1;
  if (depth) mGl.ClearBufferfv(GL_DEPTH, 0, &kFarthest);
}

void Renderer::DrawQuadRecords(const Batch& batch, std::span<const QuadRecord> records) {
  if (mIsMuted) return;
  if (auto* drawn = DrawChecksum::Find()) drawn->AddBytes(std::as_bytes(records));
  ApplyAllButProgram(batch);
  mState.SetVertexSource(0, {});
  mBuiltInShaders.Use(batch, BuiltInShaders::Form::Records);
  const size_t recordsInBlock = GlContext::Get().GetBlockSize() / sizeof(QuadRecord);
  while (!records.empty()) {
    size_t count = std::min(records.size(), recordsInBlock);
    if ((records[count - 1].flags & QuadRecord::kHasExtension) != 0) --count;
    StreamBlock(0, std::as_bytes(records.first(count)));
    DrawQuads(0, count);
    records = records.subspan(count);
  }
}

void Renderer::DrawKeptQuads(const Batch& batch) {
  const uint32_t buffer = QuadStore::Get().Upload();
  if (mIsMuted) return;
  if (auto* drawn = DrawChecksum::Find())
    drawn->AddValues(static_cast<uint32_t>(batch.firstKept),
                     static_cast<uint32_t>(batch.keptCount));
  ApplyAllButProgram(batch);
  mState.SetVertexSource(0, {});
  mBuiltInShaders.Use(batch, BuiltInShaders::Form::Records);
  const size_t blockSize = GlContext::Get().GetBlockSize();
  const size_t recordsInStep = std::lcm(mBlockAlignment, sizeof(QuadRecord)) / sizeof(QuadRecord);
  for (size_t first = batch.firstKept, end = first + batch.keptCount; first < end;) {
    const size_t skipped = first % recordsInStep;
    const size_t count = std::min(end - first, blockSize / sizeof(QuadRecord) - skipped);
    mState.BindUniformBlock(0, buffer, (first - skipped) * sizeof(QuadRecord), blockSize);
    DrawQuads(skipped, count);
    first += count;
  }
}

void Renderer::DrawVertices(const Batch& batch, std::span<const BatchVertex> vertices) {
  if (mIsMuted) return;
  auto* drawn = DrawChecksum::Find();
  if (drawn) drawn->AddBytes(std::as_bytes(vertices));
  const bool isSprites = batch.setup.kind == BatchKind::Sprites;
  const size_t first =
      StreamVertices(std::as_bytes(vertices), isSprites ? mSpriteLayout : mShapeLayout);
  ApplyAllButProgram(batch);
  // Wide lines are quads by now, but a mesh may have left another width.
  if (!isSprites) mGl.LineWidth(1);
  for (const BatchRun& run : batch.runs) {
    if (run.shader || &run == &batch.runs.front()) UseProgram(batch, run.shader);
    if (drawn) drawn->AddValues(run.isLines, run.end);
    if (run.first == run.end) continue;
    if (run.isLines) {
      DrawArrays(Primitive::Lines, first + run.first, run.end - run.first);
    } else {
      DrawQuads((first + run.first) / 4, (run.end - run.first) / 4);
    }
  }
}

void Renderer::DrawCustomVertices(const Batch& batch) {
  if (mIsMuted || batch.customVertices.empty()) return;
  if (auto* drawn = DrawChecksum::Find()) {
    drawn->AddLayout(batch.layout);
    drawn->AddBytes(batch.customVertices);
  }
  const AlignedVertices aligned(batch.layout, batch.customVertices);
  const size_t first = StreamVertices(aligned.bytes, aligned.layout);
  Apply(batch, batch.primitive);
  DrawArrays(batch.primitive, first, batch.customVertices.size() / batch.layout.vertexSize);
}

void Renderer::DrawInstances(const Batch& batch, const VertexLayout& layout,
                             std::span<const std::byte> instances) {
  if (mIsMuted) return;
  if (auto* drawn = DrawChecksum::Find()) drawn->AddBytes(instances);
  const auto setDivisors = [&](GLuint divisor) {
    for (GLuint slot = 0; slot < layout.attributes.size(); ++slot) {
      if (layout.attributes[slot].components != 0) mGl.VertexAttribDivisor(slot, divisor);
    }
  };
  const size_t offset = mVertexStream.Append(instances, sizeof(Vec4));
  mState.SetVertexSource(mVertexStream.GetName(), layout, offset);
  Apply(batch, Primitive::TriangleStrip);
  setDivisors(1);
  mGl.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4,
                          static_cast<GLsizei>(instances.size() / layout.vertexSize));
  setDivisors(0);
  ++mDrawCount;
}

void Renderer::DrawMesh(const Batch& batch, MOAIVertexBuffer& vertices, MOAIIndexBuffer* indices,
                        size_t count) {
  if (mIsMuted) return;
  const uint32_t vertexBuffer = vertices.Upload();
  const uint32_t indexBuffer = indices ? indices->Upload(vertices.GetVertexCount()) : 0;
  if (auto* drawn = DrawChecksum::Find()) {
    drawn->AddLayout(vertices.GetGpuLayout());
    drawn->AddContent(GpuKind::Buffer, vertexBuffer);
    drawn->AddContent(GpuKind::Buffer, indexBuffer);
    drawn->sum.Add(static_cast<uint32_t>(count));
  }
  mState.SetVertexSource(vertexBuffer, vertices.GetGpuLayout());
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
  if (auto* drawn = DrawChecksum::Find()) {
    drawn->AddContent(GpuKind::Buffer, quads.mBuffer.Get());
    drawn->AddValues(static_cast<uint32_t>(first), static_cast<uint32_t>(count));
  }
  ApplyAllButProgram(batch);
  mBuiltInShaders.Use(batch, BuiltInShaders::Form::StaticQuads);
  for (size_t done = 0; done < count; done += kIndexedQuads) {
    mState.SetVertexSource(quads.mBuffer.Get(), mStaticLayout,
                           (first + done) * 4 * StaticQuads::kVertexSize);
    DrawQuads(0, std::min(count - done, kIndexedQuads));
  }
}

void Renderer::DrawPlacedQuads(const Batch& batch, const PlacedQuads& placed,
                               const ClipTransform& toClip, const Color& tint) {
  if (mIsMuted) return;
  // In the order of the shader's uniform blocks.
  const auto blocksOf = [&](size_t first, size_t count) {
    const auto rows = [&](auto* column) { return std::as_bytes(std::span(column + first, count)); };
    return std::array{std::as_bytes(placed.quads), rows(placed.x),      rows(placed.y),
                      rows(placed.degrees),        rows(placed.xScale), rows(placed.yScale),
                      rows(placed.color),          rows(placed.index)};
  };
  if (auto* drawn = DrawChecksum::Find()) {
    drawn->AddValues(toClip, tint);
    for (const auto bytes : blocksOf(0, placed.count)) drawn->AddBytes(bytes);
  }
  ApplyAllButProgram(batch);
  mState.SetVertexSource(0, {});
  mBuiltInShaders.UseToPlace(batch, toClip, tint, placed.firstIndex);
  const size_t rowsInBlock =
      std::min(GlContext::Get().GetBlockSize() / sizeof(float), kIndexedQuads);
  for (size_t done = 0; done < placed.count; done += rowsInBlock) {
    const size_t count = std::min(placed.count - done, rowsInBlock);
    const auto blocks = blocksOf(done, count);
    size_t room = 0;
    for (const auto bytes : blocks) room += bytes.size() + mBlockAlignment;
    mBlockStream.MakeRoom(room);
    for (uint32_t binding = 0; binding < blocks.size(); ++binding)
      StreamBlock(binding, blocks[binding]);
    DrawQuads(0, count);
  }
}

// The GPU copies the bytes in its turn. Writing them directly could make the driver wait for it.
void Renderer::PatchVertices(uint32_t buffer, size_t offset, std::span<const std::byte> bytes) {
  if (auto* drawn = DrawChecksum::Find()) drawn->AddBytes(bytes);
  const size_t source = mVertexStream.Append(bytes, sizeof(Vec4));
  mGl.BindBuffer(GL_COPY_WRITE_BUFFER, buffer);
  mGl.CopyBufferSubData(GL_ARRAY_BUFFER, GL_COPY_WRITE_BUFFER, static_cast<GLintptr>(source),
                        static_cast<GLintptr>(offset), std::ssize(bytes));
  mGl.BindBuffer(GL_COPY_WRITE_BUFFER, 0);
}

// Every unit that the program can read gets a complete texture, and none keeps an earlier draw's.
void Renderer::BindTextures(const Batch& batch) {
  if (!batch.setup.ReadsTextures()) return;
  const auto names =
      std::span(batch.textures.names)
          .first(batch.setup.program != 0 ? kTextureUnits : std::bit_ceil(batch.textures.count));
  // Reading the texture that is being drawn into is undefined, and WebGL refuses it.
  if (mTarget.texture != 0 && std::ranges::count(names, mTarget.texture) != 0) {
    if (!mCopyOfTarget) mCopyOfTarget = GpuName(GpuKind::Texture);
    CopyTargetTexture(mTarget.texture, mTarget.size, mCopyOfTarget.Get());
  }
  for (size_t unit = 0; unit < names.size(); ++unit) {
    const uint32_t name = names[unit] != 0 ? names[unit] : mBlackTexture.Get();
    mState.BindTexture(unit, name == mTarget.texture ? mCopyOfTarget.Get() : name);
  }
}

void Renderer::BindShadersTexture(size_t unit, uint32_t name) {
  if (auto* drawn = DrawChecksum::Find()) drawn->AddContent(GpuKind::Texture, name);
  mState.BindTexture(unit, name == 0 || name == mTarget.texture ? mBlackTexture.Get() : name);
}

void Renderer::ApplyAllButProgram(const Batch& batch) {
  if (auto* drawn = DrawChecksum::Find()) drawn->AddSetup(batch);
  mState.SetRenderState(batch.setup.renderState);
  mState.SetViewport(batch.setup.viewport);
  mState.SetScissor(batch.GetScissor());
  BindTextures(batch);
}

void Renderer::UseProgram(const Batch& batch, MOAIShader* shader) {
  if (shader) {
    shader->Use(mState, batch);
  } else {
    mBuiltInShaders.Use(batch, BuiltInShaders::Form::Plain);
  }
}

void Renderer::Apply(const Batch& batch, Primitive primitive) {
  if (auto* drawn = DrawChecksum::Find()) drawn->AddValues(primitive);
  ApplyAllButProgram(batch);
  UseProgram(batch, batch.GetShader());
  const DrawSetup& setup = batch.setup;
  if (primitive == Primitive::Points) {
    mGl.Uniform1f(mGl.GetUniformLocation(mState.GetProgram(), kPointSizeUniform),
                  std::max(1.f, setup.pointSize));
  }
  // Only a script's shader gets here with wide lines; see WideLines.h.
  if (primitive <= Primitive::Lines) mGl.LineWidth(std::max(1.f, setup.penWidth));
}

size_t Renderer::StreamVertices(std::span<const std::byte> vertices, const VertexLayout& layout) {
  const size_t offset = mVertexStream.Append(vertices, size_t{4} * layout.vertexSize);
  mState.SetVertexSource(mVertexStream.GetName(), layout);
  return offset / layout.vertexSize;
}

void Renderer::StreamBlock(uint32_t binding, std::span<const std::byte> bytes) {
  const size_t offset = mBlockStream.Append(bytes, mBlockAlignment);
  mState.BindUniformBlock(binding, mBlockStream.GetName(), offset, GlContext::Get().GetBlockSize());
}

void Renderer::DrawArrays(Primitive primitive, size_t first, size_t count) {
  mGl.DrawArrays(ToGlPrimitive(primitive), static_cast<GLint>(first), static_cast<GLsizei>(count));
  ++mDrawCount;
}

void Renderer::DrawQuads(size_t first, size_t count) {
  mGl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, mQuadIndices.Get());
  // Given the range of vertices, no driver needs to scan the indices for it.
  mGl.DrawRangeElements(GL_TRIANGLES, static_cast<GLuint>(first * 4),
                        static_cast<GLuint>((first + count) * 4 - 1),
                        static_cast<GLsizei>(count * kQuadCorners.size()), GL_UNSIGNED_SHORT,
                        BufferOffset(first * kQuadCorners.size() * sizeof(uint16_t)));
  ++mDrawCount;
}

}  // namespace tuff

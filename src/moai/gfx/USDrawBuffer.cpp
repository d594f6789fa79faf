#include "moai/gfx/USDrawBuffer.h"

#include "moai/gfx/Batch.h"
#include "moai/gfx/DrawBudget.h"
#include "moai/gfx/MOAIIndexBuffer.h"
#include "moai/gfx/MOAIVertexBuffer.h"
#include "moai/gfx/QuadFitting.h"
#include "moai/gfx/StaticQuads.h"
#include "moai/gfx/WideLines.h"
#include "moai/gfx/gl/Renderer.h"

using namespace tuff;

namespace {

constexpr size_t kBatchVertices = kBatchQuads * 4;

// Zero for strips, loops and fans, which cannot be joined to the next.
size_t VerticesPerListItem(Primitive primitive) {
  if (primitive == Primitive::Triangles) return 3;
  if (primitive == Primitive::Lines) return 2;
  return primitive == Primitive::Points ? 1 : 0;
}

// Does on the processor what the built-in vertex shader does. Returns the end of the vertices.
BatchVertex* MakeVertices(std::span<const QuadRecord> records, BatchVertex* vertex) {
  for (size_t next = 0; next < records.size();) {
    const QuadRecord& quad = records[next++];
    const Float4 even = quad.uvs;
    Float4 odd{even[2], even[1], even[0], even[3]};
    Float4 z{quad.z, quad.z, quad.z, quad.z};
    Float4 w{quad.w, quad.w, quad.w, quad.w};
    if ((quad.flags & QuadRecord::kHasExtension) != 0) {
      const QuadRecord& extension = records[next++];
      z = extension.x;
      w = extension.y;
      odd = extension.uvs;
    }
    const Vec2 uvs[] = {{even[0], even[1]}, {odd[0], odd[1]}, {even[2], even[3]}, {odd[2], odd[3]}};
    for (int corner = 0; corner < 4; ++corner) {
      *vertex++ = {Float4{quad.x[corner], quad.y[corner], z[corner], w[corner]}, uvs[corner],
                   quad.color};
    }
  }
  return vertex;
}

}  // namespace

USDrawBuffer::USDrawBuffer()
    : mRenderer(Renderer::Get()),
      // The last quad may have an extension record.
      mRecords(std::make_unique_for_overwrite<QuadRecord[]>(kBatchQuads + 1)),
      mVertices(std::make_unique_for_overwrite<BatchVertex[]>(kBatchVertices)),
      mBatch(std::make_unique<Batch>()) {
  mCursor = mRecords.get();
  mVertexCursor = mVertices.get();
  Interrupt();
}

USDrawBuffer::~USDrawBuffer() = default;

void USDrawBuffer::SetState(const DrawState& state) {
  mState = state;
  UpdateDerivedState();
}

tuff::Vec3 USDrawBuffer::Snap(tuff::Vec3 origin, Vec2 corner) const {
  if (mState.snap == 0) return origin;
  const Vec2 pixel = (Vec2(origin) + corner) / mState.snap;
  return {Vec2(std::floor(pixel.x + 0.5f), std::floor(pixel.y + 0.5f)) * mState.snap - corner,
          origin.z};
}

void USDrawBuffer::SetViewport(const Rect& viewport) {
  mState.viewport = viewport;
  Interrupt();
}

void USDrawBuffer::SetViewProjection(const Affine3D& view, const glm::mat4& projection) {
  mState.view = view;
  mState.projection = projection;
  UpdateDerivedState();
}

void USDrawBuffer::SetAmbientColor(const Color& color) {
  mState.ambientColor = color;
  SetPenColor(mState.penColor);
}

void USDrawBuffer::ResetPen() {
  SetShader(ShaderPreset::Line);
  SetRenderState({});
  SetWorld({});
  mState.penColor = Color(1);
  SetAmbientColor(Color(1));
  SetPenWidth(1);
  SetPointSize(1);
}

void USDrawBuffer::UpdateDerivedState() {
  const glm::mat4& projection = mState.projection;
  mWorldToClip = ClipTransform{ToFloat4(projection[0]), ToFloat4(projection[1]),
                               ToFloat4(projection[2]), ToFloat4(projection[3])} *
                 mState.view;
  mModelToClip = mWorldToClip * mState.world;
  mVertexColor = Tint(mState.penColor);
  Interrupt();
}

void USDrawBuffer::DrawQuad(const TexturedQuad& quad, Vec3 offset, Vec2 scale) {
  if (mCursor >= mSpriteLimit) OpenSprites();
  QuadWriter writer({mModelToClip.x * scale.x, mModelToClip.y * scale.y, mModelToClip.z,
                     mModelToClip.TransformPoint(offset)},
                    mCursor, mTextureSlot);
  if (mState.uvTransform) {
    TexturedQuad moved = quad;
    for (Vec2& uv : moved.uvs) uv = mState.uvTransform->TransformPoint(uv);
    writer.Write(moved, mVertexColor);
  } else {
    writer.Write(quad, mVertexColor);
  }
  mCursor = writer.GetCursor();
}

void USDrawBuffer::DrawStaticQuads(const StaticQuads& quads, size_t first, size_t count) {
  if (!mDrawing || !quads.IsUploaded() || first >= quads.GetCount() || count == 0) return;
  // Uses the mesh shader, with the colour rounded as a vertex's would be.
  DrawState state = mState;
  state.shader = nullptr;
  state.preset = ShaderPreset::Mesh;
  state.penColor = UnpackColor(mVertexColor);
  state.ambientColor = Color(1);
  Flush();
  Open(state, BatchKind::Custom);
  mRenderer.DrawStaticQuads(*mBatch, quads, first, std::min(count, quads.GetCount() - first));
}

bool USDrawBuffer::PrefersPlacing(size_t count) const {
  // A smaller number may share a draw call with its neighbours.
  return count > kBatchQuads && mDrawing && !mState.shader && IsForSprites(mState.preset);
}

void USDrawBuffer::DrawPlacedQuads(const PlacedQuads& placed) {
  Flush();
  Open(mState, BatchKind::Custom);
  mRenderer.DrawPlacedQuads(*mBatch, placed, mModelToClip, mState.ambientColor);
}

void USDrawBuffer::DrawMesh(Primitive primitive, MOAIVertexBuffer& vertices,
                            MOAIIndexBuffer* indices, size_t limit) {
  if (!mDrawing || vertices.GetVertexCount() == 0 || (indices && indices->GetCount() == 0)) return;
  const size_t count = std::min(indices ? indices->GetCount() : vertices.GetVertexCount(), limit);
  if (!DrawBudget::Spend(count / 3)) return;
  Flush();
  Open(mState, BatchKind::Custom);
  mBatch->primitive = primitive;
  if (!NeedsWidening(*mBatch)) return mRenderer.DrawMesh(*mBatch, vertices, indices, count);
  mRenderer.DrawCustomVertices(
      WidenLines(*mBatch, vertices.GetFormat()->GetLayout(), vertices.GetBytes(),
                 indices ? indices->GetIndices() : std::span<const uint32_t>(), count));
}

void USDrawBuffer::DrawPrimitives(Primitive primitive, const VertexLayout& layout,
                                  std::span<const std::byte> vertices) {
  if (!mDrawing || layout.vertexSize == 0) return;
  if (primitive != mBatch->primitive || layout != mBatch->layout) Flush();
  Open(mState, BatchKind::Custom);
  mBatch->primitive = primitive;
  mBatch->layout = layout;

  const size_t perItem = VerticesPerListItem(primitive);
  const size_t itemSize = std::max<size_t>(perItem, 1) * layout.vertexSize;
  vertices = vertices.first(vertices.size() - vertices.size() % itemSize);
  std::vector<std::byte>& gathered = mBatch->customVertices;
  gathered.insert(gathered.end(), vertices.begin(), vertices.end());
  if (perItem == 0 || gathered.size() >= kBatchVertices * sizeof(BatchVertex)) Flush();
}

void USDrawBuffer::OpenSprites() {
  OpenWithRoom(BatchKind::Sprites);
  mSpriteLimit = mRecords.get() + kBatchQuads;
}

void USDrawBuffer::OpenShapes(BatchKind kind) {
  OpenWithRoom(kind);
  mShapeKind = kind;
  mShapeLimit = mVertices.get() + kBatchVertices;
}

void USDrawBuffer::OpenWithRoom(BatchKind kind) {
  const bool isFull =
      mCursor >= mRecords.get() + kBatchQuads || mVertexCursor == mVertices.get() + kBatchVertices;
  if (!mDrawing || isFull) Flush();
  if (mDrawing) Open(mState, kind);
}

// Makes the batch one that primitives of this kind and state can join.
void USDrawBuffer::Open(const DrawState& state, BatchKind kind) {
  const DrawSetup setup = DrawSetup::Of(state, kind);
  Interrupt();
  if (setup != mBatch->setup) {
    Flush();
    mBatch->setup = setup;
  }
  mBatchHasUniforms = setup.inputs.has_value();
  mTextureSlot = 0;
  if (!setup.ReadsTextures()) return;

  const TextureSet wanted =
      TextureSet::Of(state.texture, setup.shader ? kTextureUnits : 1, setup.drawsText);
  TextureSet& held = mBatch->textures;
  if (setup.MixesTextures()) {
    const uint32_t* names = held.names.data();
    auto slot = static_cast<size_t>(std::find(names, names + held.count, wanted.names[0]) - names);
    if (slot == kBatchTextures) {
      Flush();
      slot = 0;
    }
    if (slot == held.count) {
      held.traits[slot] = wanted.traits[0];
      held.names[held.count++] = wanted.names[0];
    }
    mTextureSlot = static_cast<uint32_t>(slot);
  } else if (wanted != held) {
    Flush();
    held = wanted;
  }
  if (MOAIGfxState* texture = state.texture) {
    texture->mBatchSerial = mBatchSerial;
    texture->mBatchSlot = mTextureSlot;
  }
}

void USDrawBuffer::Clear(const std::optional<Color>& color, bool depth) {
  if (!mDrawing || (!color && !depth)) return;
  Flush();
  mRenderer.Clear(mState.scissor, color, depth);
}

void USDrawBuffer::DrawBatch() {
  const Batch& batch = *mBatch;
  const std::span<const QuadRecord> records(mRecords.get(), mCursor);
  if (!records.empty()) {
    if (batch.setup.MixesTextures()) return mRenderer.DrawQuadRecords(batch, records);
    const std::span vertices(mVertices.get(), MakeVertices(records, mVertices.get()));
    if (batch.setup.shader) {
      FitQuads(vertices, batch.textures.traits[0], SizeInPixels(batch.setup.viewport));
    }
    mRenderer.DrawVertices(batch, vertices);
  } else if (mVertexCursor != mVertices.get()) {
    mRenderer.DrawVertices(batch, {mVertices.get(), mVertexCursor});
  } else if (!batch.customVertices.empty()) {
    if (!NeedsWidening(batch)) return mRenderer.DrawCustomVertices(batch);
    const size_t count = batch.customVertices.size() / batch.layout.vertexSize;
    mRenderer.DrawCustomVertices(WidenLines(batch, batch.layout, batch.customVertices, {}, count));
  }
}

void USDrawBuffer::Flush() {
  if (mDrawing) DrawBatch();
  mCursor = mRecords.get();
  mVertexCursor = mVertices.get();
  mBatch->customVertices.clear();
  mBatch->textures = {};
  ++mBatchSerial;
  Interrupt();
}

void USDrawBuffer::Reset() {
  if (mDrawing) mRenderer.Reset();
}

void USDrawBuffer::FlushIfDrawing() {
  USDrawBuffer* buffer = Find();
  if (buffer && buffer->mDrawing) buffer->Flush();
}

void USDrawBuffer::BeginTarget(const RenderTarget& target) {
  EndTarget();
  mTargetSize = Vec2(target.size);
  mState.viewport = {0, 0, mTargetSize.x, mTargetSize.y};
  mRenderer.SetTarget(target);
  mDrawing = true;
}

void USDrawBuffer::EndTarget() {
  Flush();
  AbandonTarget();
}

void USDrawBuffer::AbandonTarget() {
  mDrawing = false;
  Flush();
  SetState({});
}

uint32_t USDrawBuffer::GetDrawCount() const { return mRenderer.GetDrawCount(); }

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

void USDrawBuffer::SetState(const DrawingState& state) {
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
  mState.layerColor = color;
  UpdateAmbientColor();
}

void USDrawBuffer::SetLayerShading(const Shading& shading) {
  mState.layerShading = shading;
  SetShading({});
}

void USDrawBuffer::ChangeShading(const Shading& shading) {
  const Shading before = std::exchange(mState.shading, shading);
  if (shading.overlay != before.overlay || (shading.opacity < 1) != (before.opacity < 1))
    Interrupt();
  UpdateAmbientColor();
}

void USDrawBuffer::UpdateAmbientColor() {
  mState.ambientColor = mState.layerColor * FadeFor(mState.renderState, mState.shading.opacity);
  SetPenColor(mState.penColor);
}

void USDrawBuffer::ResetPen() {
  SetShader(ShaderPreset::Line);
  SetRenderState({});
  SetWorld({});
  SetShading({});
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
                    mCursor, mQuadFlags, mQuadOverlay);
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
  DrawingState state = mState;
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

void USDrawBuffer::DrawInstances(const VertexLayout& layout, std::span<const std::byte> instances) {
  if (!mDrawing || layout.vertexSize == 0 || instances.empty()) return;
  Flush();
  Open(mState, BatchKind::Custom);
  mRenderer.DrawInstances(*mBatch, layout, instances);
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
  const bool isFull = mCursor >= mRecords.get() + kBatchQuads ||
                      mVertexCursor + 4 > mVertices.get() + kBatchVertices;
  if (!mDrawing || isFull) Flush();
  if (mDrawing) Open(mState, kind);
}

// Makes the batch one that primitives of this kind and state can join.
void USDrawBuffer::Open(const DrawingState& state, BatchKind kind) {
  DrawSetup setup = DrawSetup::Of(state, kind);
  MOAIShader* shader = setup.program != 0 ? state.shader : nullptr;
  Batch& batch = *mBatch;
  Interrupt();
  if (batch.scissors.size() == kBatchScissors) Flush();
  mQuadFlags = mQuadOverlay = 0;
  ChooseBlend(setup);
  if (setup != batch.setup || (kind == BatchKind::Custom && shader != batch.GetShader())) {
    Flush();
    batch.setup = setup;
  }
  mBatchHasUniforms = setup.inputs.has_value();
  if (setup.ReadsTextures()) ChooseTexture(state.texture);
  if (!setup.UsesRecords()) return ContinueRun(kind, shader);

  if ((mQuadFlags & QuadRecord::kAdds) != 0) batch.mixesBlends = true;
  mQuadOverlay = state.shading.overlay;
  if (mQuadOverlay != 0) batch.mixesOverlays = true;
  if (batch.scissors.empty() || batch.scissors.back() != state.scissor)
    batch.scissors.push_back(state.scissor);
  mQuadFlags |= static_cast<uint32_t>(batch.scissors.size() - 1) << QuadRecord::kScissorShift;
}

// Normal blending adds a colour that has no alpha. That leaves the target's alpha as it was, which
// is right only if the target is opaque, or its alpha is never used.
void USDrawBuffer::ChooseBlend(DrawSetup& setup) {
  const RenderState own = setup.renderState;
  mIsTargetOpaque = mIsTargetOpaque && own.KeepsOpaque();
  mHasBlendedByTargetsAlpha = mHasBlendedByTargetsAlpha || own.ReadsTargetsAlpha();
  const bool needsAlpha = !mIsTargetOpaque && (mTarget.showsAlpha || mHasBlendedByTargetsAlpha);
  const bool byAlpha = own.sourceFactor == BlendFactor::SrcAlpha;
  const bool adds = own.destinationFactor == BlendFactor::One &&
                    (byAlpha || own.sourceFactor == BlendFactor::One);
  if (!adds || needsAlpha || !setup.UsesRecords() || mCursor == mRecords.get()) return;
  setup.renderState.CopyBlending({});
  if (setup == mBatch->setup) {
    mQuadFlags |= QuadRecord::kAdds | (byAlpha ? QuadRecord::kAddsByAlpha : 0);
  } else {
    setup.renderState = own;
  }
}

void USDrawBuffer::ChooseTexture(MOAIGfxState* texture) {
  if (texture && texture->mBatchSerial == mBatchSerial) {
    mQuadFlags |= texture->mBatchSlot;
    return;
  }
  const DrawSetup& setup = mBatch->setup;
  const TextureSet wanted =
      TextureSet::Of(texture, setup.program != 0 ? kTextureUnits : 1, setup.drawsText);
  TextureSet& held = mBatch->textures;
  size_t slot = 0;
  if (setup.UsesRecords()) {
    const uint32_t* names = held.names.data();
    slot = static_cast<size_t>(std::find(names, names + held.count, wanted.names[0]) - names);
    if (slot == kBatchTextures) {
      Flush();
      slot = 0;
    }
    if (slot == held.count) {
      held.traits[slot] = wanted.traits[0];
      held.names[held.count++] = wanted.names[0];
    }
  } else if (wanted != held) {
    Flush();
    held = wanted;
  }
  mQuadFlags |= static_cast<uint32_t>(slot);
  if (texture) {
    texture->mBatchSerial = mBatchSerial;
    texture->mBatchSlot = static_cast<uint32_t>(slot);
  }
}

// A batch has records or vertices, and never both.
uint32_t USDrawBuffer::GetRunPosition() const {
  return static_cast<uint32_t>((mCursor - mRecords.get()) + (mVertexCursor - mVertices.get()));
}

void USDrawBuffer::ContinueRun(BatchKind kind, MOAIShader* shader) {
  std::vector<BatchRun>& runs = mBatch->runs;
  const bool isLines = kind == BatchKind::ThinLines;
  if (!runs.empty()) {
    if (runs.back().isLines == isLines && runs.back().shader == shader) return;
    runs.back().end = GetRunPosition();
  }
  // The indices of quads are for vertices in fours.
  while (!isLines && (mVertexCursor - mVertices.get()) % 4 != 0)
    *mVertexCursor++ = {Float4{}, Vec2(0), 0};
  runs.push_back({isLines, shader, GetRunPosition()});
}

void USDrawBuffer::Clear(const std::optional<Color>& color, bool depth) {
  if (!mDrawing || (!color && !depth)) return;
  Flush();
  mRenderer.Clear(mState.scissor, color, depth);
  const Rect whole{0, 0, mTargetSize.x, mTargetSize.y};
  const bool clearsAll = !mState.scissor || whole.Clipped(mState.scissor->Sorted()) == whole;
  if (color) mIsTargetOpaque = color->a >= 1 && (clearsAll || mIsTargetOpaque);
}

void USDrawBuffer::DrawBatch() {
  Batch& batch = *mBatch;
  const std::span<const QuadRecord> records(mRecords.get(), mCursor);
  if (!batch.runs.empty()) batch.runs.back().end = GetRunPosition();
  if (!records.empty()) {
    if (batch.setup.UsesRecords()) return mRenderer.DrawQuadRecords(batch, records);
    uint32_t count = 0;
    for (BatchRun& run : batch.runs) {
      const BatchVertex* end =
          MakeVertices(records.subspan(run.first, run.end - run.first), &mVertices[count]);
      run.first = count;
      run.end = count = static_cast<uint32_t>(end - mVertices.get());
    }
    const std::span vertices(mVertices.get(), count);
    if (batch.setup.program != 0)
      FitQuads(vertices, batch.textures.traits[0], SizeInPixels(batch.setup.viewport));
    mRenderer.DrawVertices(batch, vertices);
  } else if (batch.keptCount != 0) {
    mRenderer.DrawKeptQuads(batch);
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
  mBatch->runs.clear();
  mBatch->scissors.clear();
  mBatch->mixesBlends = mBatch->mixesOverlays = false;
  mBatch->keptCount = 0;
  ++mBatchSerial;
  Interrupt();
}

void USDrawBuffer::Reset() {
  mIsTargetOpaque = false;
  if (mDrawing) mRenderer.Reset();
}

void USDrawBuffer::FlushIfDrawing() {
  USDrawBuffer* buffer = Find();
  if (buffer && buffer->mDrawing) buffer->Flush();
}

void USDrawBuffer::BeginTarget(const RenderTarget& target) {
  EndTarget();
  mTarget = target;
  mTargetSize = Vec2(target.viewSize.value_or(target.size));
  mState.viewport = {0, 0, mTargetSize.x, mTargetSize.y};
  mRenderer.SetTarget(target);
  mDrawing = true;
}

void USDrawBuffer::EndTarget() {
  Flush();
  AbandonTarget();
}

USDrawBuffer::Suspension USDrawBuffer::Suspend() {
  const Suspension suspension{mTarget, mState, mIsTargetOpaque};
  EndTarget();
  return suspension;
}

void USDrawBuffer::Resume(const Suspension& suspension) {
  BeginTarget(suspension.target);
  SetState(suspension.state);
  mIsTargetOpaque = suspension.isOpaque;
}

void USDrawBuffer::AbandonTarget() {
  mDrawing = mIsTargetOpaque = false;
  Flush();
  SetState({});
}

uint32_t USDrawBuffer::GetDrawCount() const { return mRenderer.GetDrawCount(); }

#pragma once

#include <memory>
#include <span>
#include <vector>

#include "moai/core/MOAIContext.h"
#include "moai/gfx/DrawingState.h"
#include "moai/gfx/KeptQuads.h"
#include "moai/gfx/MOAIGfxState.h"
#include "moai/gfx/QuadWriter.h"

class MOAIIndexBuffer;
class MOAIVertexBuffer;

namespace tuff {
struct Batch;
struct DrawSetup;
struct PlacedQuads;
class Renderer;
class StaticQuads;
struct VertexLayout;
}  // namespace tuff

// Everything is drawn through here. Setters only record the state; primitives gather in a batch,
// which becomes one draw call when it is full or a primitive needs a state that it does not have.
//
// A setter that may matter to the batch *interrupts* it by taking away the room left for sprites,
// so writing a sprite tests one pointer. Outside a render, whatever is drawn is discarded.
class TUFF_API USDrawBuffer : public tuff::Service<USDrawBuffer> {
 public:
  USDrawBuffer();
  ~USDrawBuffer();

  // The whole state, so that a nested layer can save and restore it.
  const tuff::DrawingState& GetState() const { return mState; }
  void SetState(const tuff::DrawingState& state);

  void SetRenderState(tuff::RenderState state) {
    if (state == mState.renderState) return;
    mState.renderState = state;
    if (mState.shading.opacity != 1) UpdateAmbientColor();
    Interrupt();
  }

  // `preset` is used if `shader` is null or broken.
  void SetShader(MOAIShader* shader, tuff::ShaderPreset preset) {
    if (mState.substitute) shader = mState.substitute;
    if (shader == mState.shader && preset == mState.preset) return;
    mState.shader = shader;
    mState.preset = preset;
    Interrupt();
  }
  void SetShader(tuff::ShaderPreset preset) { SetShader(nullptr, preset); }

  void SetTexture(MOAIGfxState* texture) {
    mState.texture = texture;
    if (texture && texture->mBatchSerial == mBatchSerial) {
      mQuadFlags = (mQuadFlags & ~tuff::QuadRecord::kTextureSlot) | texture->mBatchSlot;
    } else {
      Interrupt();
    }
  }

  // In pixels from the target's top left; they are rounded here. std::nullopt is no scissor.
  void SetViewport(const tuff::Rect& viewport);
  void SetScissor(const std::optional<tuff::Rect>& scissor) {
    if (scissor == mState.scissor) return;
    mState.scissor = scissor;
    Interrupt();
  }

  // World to view, and view to clip space, for column vectors.
  void SetViewProjection(const tuff::Affine3D& view, const glm::mat4& projection);
  void SetWorld(const tuff::Affine3D& world) {
    mState.world = world;
    mModelToClip = mWorldToClip * world;
    if (mBatchHasUniforms) Interrupt();
  }
  void SetUVTransform(const std::optional<tuff::Affine3D>& transform) {
    mState.uvTransform = transform;
  }

  void SetPenColor(const tuff::Color& color) {
    mState.penColor = color;
    mVertexColor = Tint(color);
    if (mBatchHasUniforms) Interrupt();
  }
  // The layer's colour, which multiplies all others.
  void SetAmbientColor(const tuff::Color& color);
  // A prop's shading is applied within its layer's. Setting the layer's resets the prop's.
  void SetLayerShading(const tuff::Shading& shading);
  void SetShading(const tuff::Shading& own) {
    const tuff::Shading shading = own.Within(mState.layerShading);
    if (shading != mState.shading) ChangeShading(shading);
  }
  void SetPenWidth(float pixels) { mState.penWidth = pixels; }
  void SetPointSize(float pixels) { mState.pointSize = pixels; }
  // The size of a pixel in world units, or 0. Props and layers ask Snap where to draw.
  void SetSnap(float unitsPerPixel) { mState.snap = unitsPerPixel; }
  // Returns the nearest point to `origin` for which origin + corner is on a whole pixel.
  tuff::Vec3 Snap(tuff::Vec3 origin, tuff::Vec2 corner = tuff::Vec2(0)) const;
  // Works like Snap, for a corner in model space. A rotated sprite snaps its origin instead, since
  // snapping a corner would make it shake.
  tuff::Vec3 SnapSprite(tuff::Vec3 xAxis, tuff::Vec3 yAxis, tuff::Vec3 origin,
                        tuff::Vec2 corner) const {
    return Snap(origin, xAxis.y == 0 ? tuff::Vec2(xAxis.x, yAxis.y) * corner : tuff::Vec2(0));
  }
  // For debug views: the line shader, default render state, no world matrix, and a white pen one
  // pixel wide without the layer's tint.
  void ResetPen();

  // A colour times the ambient one, packed for a vertex.
  uint32_t Tint(const tuff::Color& color) const {
    return tuff::PackColor(tuff::ToFloat4(color) * tuff::ToFloat4(mState.ambientColor));
  }
  uint32_t GetVertexColor() const { return mVertexColor; }
  const tuff::ClipTransform& GetWorldToClip() const { return mWorldToClip; }
  const tuff::ClipTransform& GetModelToClip() const { return mModelToClip; }

  // Draws position * scale + offset with the world matrix, UV transform and pen colour.
  void DrawQuad(const tuff::TexturedQuad& quad, tuff::Vec3 offset = tuff::Vec3(0),
                tuff::Vec2 scale = tuff::Vec2(1));

  // The fast path: axes and origin (Vec2 or Vec3) are in world space and the colour is final (see
  // Tint). World matrix, UV transform and pen colour do not apply, though a custom shader's
  // automatic uniforms still read them.
  template <class Vec>
  void WriteQuad(const tuff::TexturedQuad& quad, Vec xAxis, Vec yAxis, Vec origin, uint32_t color) {
    if (mCursor >= mSpriteLimit) [[unlikely]] {
      OpenSprites();
    }
    tuff::QuadWriter writer(mWorldToClip, mCursor, mQuadFlags, mQuadOverlay);
    writer.Write(quad, xAxis, yAxis, origin, color);
    mCursor = writer.GetCursor();
  }

  // The fast path for a run. Calls `write(tuff::QuadWriter&)`, which changes no state here, until
  // it returns false in place of writing one quad, or the batch is full. It takes no quads that
  // have an overlay.
  template <class Write>
  void WriteQuadsWhile(Write&& write) {
    if (mQuadOverlay != 0) return;
    tuff::QuadWriter writer(mWorldToClip, mCursor, mQuadFlags);
    const tuff::QuadRecord* const limit = mSpriteLimit;
    while (writer.GetCursor() < limit && write(writer)) {
    }
    mCursor = writer.GetCursor();
  }

  // Calls `write(tuff::QuadWriter&, size_t index)` for each index below `count`. Each call writes
  // at most one quad, in the space of the world matrix, and changes no state here. UV transform and
  // pen colour do not apply.
  template <class Write>
  void WriteQuads(size_t count, Write&& write) {
    for (size_t index = 0; index < count;) {
      if (mCursor >= mSpriteLimit) OpenSprites();
      tuff::QuadWriter writer(mModelToClip, mCursor, mQuadFlags, mQuadOverlay);
      const tuff::QuadRecord* const limit = mSpriteLimit;
      for (; index < count && writer.GetCursor() < limit; ++index) write(writer, index);
      mCursor = writer.GetCursor();
    }
  }

  // The same, for quads that often do not change; each call writes exactly one. Once they have been
  // drawn alike for some frames they stay on the GPU, and `write` is no longer called. It may
  // depend on the matrices, the viewport's size and the vertex colour.
  template <class Write>
  void WriteKeptQuads(tuff::KeptQuads& kept, size_t count, Write&& write) {
    const Keeping keeping = ChooseKeeping(kept, count);
    if (keeping == Keeping::Stream) return WriteQuads(count, write);
    if (keeping == Keeping::Add) {
      mRecordsToKeep.resize(2 * count);  // Any may have an extension record.
      tuff::QuadWriter writer(mModelToClip, mRecordsToKeep.data(), 0);
      for (size_t index = 0; index < count; ++index) write(writer, index);
      if (!Keep(kept, count, writer.GetCursor())) return WriteQuads(count, write);
    }
    DrawKept(kept, count);
  }

  // Draws a range in one call, as DrawQuad would with ShaderPreset::Deck2D and no UV transform.
  void DrawStaticQuads(const tuff::StaticQuads& quads, size_t first, size_t count);
  // Whether DrawPlacedQuads may be called, and is better than WriteQuads for so many.
  bool PrefersPlacing(size_t count) const;
  // Draws with the world matrix and the tint. UV transform and pen colour do not apply.
  void DrawPlacedQuads(const tuff::PlacedQuads& placed);
  // Vertices are in model space; the shader is given the matrices. `indices` may be null.
  void DrawMesh(tuff::Primitive primitive, MOAIVertexBuffer& vertices, MOAIIndexBuffer* indices,
                size_t limit = SIZE_MAX);
  // Vertices in any layout, sent to the shader as they are. Consecutive lists of points, lines or
  // triangles share a draw call.
  void DrawPrimitives(tuff::Primitive primitive, const tuff::VertexLayout& layout,
                      std::span<const std::byte> vertices);
  // Draws a strip of four vertices for each item in `instances`, which all four get as their
  // attributes. The shader tells them apart by gl_VertexID.
  void DrawInstances(const tuff::VertexLayout& layout, std::span<const std::byte> instances);

  // Room for the vertices of one untextured quad or thin line, to be filled at once; see Shapes.h.
  tuff::BatchVertex* AddShape(tuff::BatchKind kind) {
    if (mVertexCursor >= mShapeLimit || kind != mShapeKind) OpenShapes(kind);
    return std::exchange(mVertexCursor,
                         mVertexCursor + (kind == tuff::BatchKind::ThinLines ? 2 : 4));
  }

  // Clears within the scissor rectangle.
  void Clear(const std::optional<tuff::Color>& color, bool depth);

  // Call Flush before any OpenGL of your own, and Reset after it.
  void Flush();
  void Reset();
  // Call this before changing a texture or shader that the open batch may use.
  static void FlushIfDrawing();

  // Frame buffers call these around their render tables. Begin restores the default state.
  void BeginTarget(const tuff::RenderTarget& target);
  void EndTarget();
  // Ends the target without drawing the open batch.
  void AbandonTarget();
  // Ends the target, so that others can be drawn into before it goes on; see Detour.h.
  struct Suspension {
    tuff::RenderTarget target;
    tuff::DrawingState state;
    bool isOpaque;
  };
  Suspension Suspend();
  void Resume(const Suspension& suspension);

  bool IsDrawing() const { return mDrawing; }
  tuff::Vec2 GetTargetSize() const { return mTargetSize; }
  // Returns the running total of draw calls.
  uint32_t GetDrawCount() const;

 private:
  enum class Keeping : uint8_t { Stream, Add, Draw };

  void Interrupt() {
    mIsKeptOpen = false;
    mSpriteLimit = mRecords.get();
    mShapeLimit = mVertices.get();
  }
  void OpenSprites();
  void OpenShapes(tuff::BatchKind kind);
  void OpenWithRoom(tuff::BatchKind kind);
  void Open(const tuff::DrawingState& state, tuff::BatchKind kind);
  void ChooseBlend(tuff::DrawSetup& setup);
  void ChooseTexture(MOAIGfxState* texture);
  void ContinueRun(tuff::BatchKind kind, MOAIShader* shader);
  uint32_t GetRunPosition() const;
  Keeping ChooseKeeping(tuff::KeptQuads& kept, size_t count);
  bool Keep(tuff::KeptQuads& kept, size_t count, const tuff::QuadRecord* end);
  void DrawKept(const tuff::KeptQuads& kept, size_t count);
  void ChangeShading(const tuff::Shading& shading);
  void UpdateAmbientColor();
  void UpdateDerivedState();
  void DrawBatch();

  tuff::QuadRecord* mCursor = nullptr;
  tuff::QuadRecord* mSpriteLimit = nullptr;
  tuff::BatchVertex* mVertexCursor = nullptr;
  tuff::BatchVertex* mShapeLimit = nullptr;
  uint64_t mBatchSerial = 1;
  uint32_t mQuadFlags = 0;
  uint32_t mQuadOverlay = 0;
  uint32_t mVertexColor = 0xffffffff;
  bool mBatchHasUniforms = false;
  bool mDrawing = false;
  bool mIsKeptOpen = false;
  bool mIsTargetOpaque = false;            // Since it was cleared so.
  bool mHasBlendedByTargetsAlpha = false;  // A game that has done so will again.
  tuff::BatchKind mShapeKind = tuff::BatchKind::Fills;
  tuff::ClipTransform mWorldToClip;
  tuff::ClipTransform mModelToClip;
  tuff::DrawingState mState;

  tuff::Renderer& mRenderer;
  std::unique_ptr<tuff::QuadRecord[]> mRecords;
  std::unique_ptr<tuff::BatchVertex[]> mVertices;
  std::unique_ptr<tuff::Batch> mBatch;
  std::vector<tuff::QuadRecord> mRecordsToKeep;
  tuff::RenderTarget mTarget;
  tuff::Vec2 mTargetSize{0};
};

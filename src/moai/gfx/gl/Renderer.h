#pragma once

#include <span>

#include "moai/core/MOAIContext.h"
#include "moai/gfx/Batch.h"
#include "moai/gfx/PlacedQuads.h"
#include "moai/gfx/QuadWriter.h"
#include "moai/gfx/gl/BuiltInShaders.h"
#include "moai/gfx/gl/GlState.h"
#include "moai/gfx/gl/StreamBuffer.h"

class MOAIIndexBuffer;
class MOAIVertexBuffer;

namespace tuff {

class StaticQuads;

// Turns a batch into OpenGL's draw calls.
class Renderer : public Service<Renderer> {
 public:
  Renderer();

  void SetTarget(uint32_t frameBufferName, int height);
  // Assumes nothing about OpenGL's state, and sets it all again.
  void Reset();
  GlState& GetGlState() { return mState; }
  // While it is muted, it clears and draws nothing.
  void SetMuted(bool muted) { mIsMuted = muted; }

  void Clear(const std::optional<Rect>& scissor, const std::optional<Color>& color, bool depth);
  void DrawVertices(const Batch& batch, std::span<const BatchVertex> vertices);
  void DrawCustomVertices(const Batch& batch);
  void DrawMesh(const Batch& batch, MOAIVertexBuffer& vertices, MOAIIndexBuffer* indices,
                size_t count);
  void DrawStaticQuads(const Batch& batch, const StaticQuads& quads, size_t first, size_t count);
  // False if the driver's buffer textures are too small.
  bool CanPlaceQuads() const { return mCanPlaceQuads; }
  void DrawPlacedQuads(const Batch& batch, const PlacedQuads& placed, const ClipTransform& toClip,
                       const Color& tint);

  uint32_t GetDrawCount() const { return mDrawCount; }

 private:
  void CreateBuffers();
  void ApplyAllButProgram(const Batch& batch);
  void Apply(const Batch& batch, Primitive primitive);
  // With a built-in shader, whose vertices read their neighbours; see QuadFitting.h.
  void DrawWholeQuads(const Batch& batch, std::span<const BatchVertex> vertices);
  // Returns the number of the first vertex, which is a multiple of 4.
  size_t Stream(std::span<const std::byte> vertices, const VertexLayout& layout);
  void DrawArrays(Primitive primitive, size_t first, size_t count);
  void DrawQuads(size_t first, size_t count);

  const GladGLContext& mGl;
  GlState mState;
  BuiltInShaders mBuiltInShaders;
  VertexLayout mSpriteLayout;
  VertexLayout mWholeQuadLayout;
  VertexLayout mShapeLayout;
  GpuName mVertexArray;
  StreamBuffer mStreamBuffer;
  GpuName mQuadIndices;
  StreamBuffer mColumnBuffer;
  GpuName mColumnTexture;
  GpuName mCornerTexture;
  bool mCanPlaceQuads = false;
  bool mIsMuted = false;
  uint32_t mTarget = 0;
  int mTargetHeight = 0;
  uint32_t mDrawCount = 0;
};

}  // namespace tuff

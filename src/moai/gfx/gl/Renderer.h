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
//
// Sprites and particles have no vertex attributes: the vertex shader finds its quad in a uniform
// block, by gl_VertexID. Instances of four vertices take a third longer on Mesa's software
// renderer. A data texture is as fast there, but updating one between draw calls stalls tiled GPUs.
class Renderer : public Service<Renderer> {
 public:
  Renderer();

  void SetTarget(const RenderTarget& target);
  // Assumes nothing about OpenGL's state, and sets it all again.
  void Reset();
  // Ends a frame in the state that aku.h promises the host.
  void HandBack(uint32_t windowName);
  GlState& GetGlState() { return mState; }
  // A muted renderer clears and draws nothing.
  void SetMuted(bool muted) { mIsMuted = muted; }

  void Clear(const std::optional<Rect>& scissor, const std::optional<Color>& color, bool depth);
  void DrawQuadRecords(const Batch& batch, std::span<const QuadRecord> records);
  void DrawKeptQuads(const Batch& batch);
  void DrawVertices(const Batch& batch, std::span<const BatchVertex> vertices);
  void DrawCustomVertices(const Batch& batch);
  void DrawInstances(const Batch& batch, const VertexLayout& layout,
                     std::span<const std::byte> instances);
  void DrawMesh(const Batch& batch, MOAIVertexBuffer& vertices, MOAIIndexBuffer* indices,
                size_t count);
  void DrawStaticQuads(const Batch& batch, const StaticQuads& quads, size_t first, size_t count);
  void DrawPlacedQuads(const Batch& batch, const PlacedQuads& placed, const ClipTransform& toClip,
                       const Color& tint);

  // For a shader's own textures. One that is 0, or is being drawn into, reads as opaque black.
  void BindShadersTexture(size_t unit, uint32_t name);

  // Replaces a part of a buffer that earlier draw calls may still be reading.
  void PatchVertices(uint32_t buffer, size_t offset, std::span<const std::byte> bytes);

  uint32_t GetDrawCount() const { return mDrawCount; }

 private:
  void CreateObjects();
  void BindTextures(const Batch& batch);
  void ApplyAllButProgram(const Batch& batch);
  void UseProgram(const Batch& batch, MOAIShader* shader);
  void Apply(const Batch& batch, Primitive primitive);
  // Returns the number of the first vertex, which is a multiple of 4.
  size_t StreamVertices(std::span<const std::byte> vertices, const VertexLayout& layout);
  void StreamBlock(uint32_t binding, std::span<const std::byte> bytes);
  void DrawArrays(Primitive primitive, size_t first, size_t count);
  void DrawQuads(size_t first, size_t count);

  const GlFunctions& mGl;
  GlState mState;
  BuiltInShaders mBuiltInShaders;
  VertexLayout mSpriteLayout;
  VertexLayout mShapeLayout;
  VertexLayout mStaticLayout;
  GpuName mVertexArray;
  GpuName mQuadIndices;
  StreamBuffer mVertexStream;
  StreamBuffer mBlockStream;
  size_t mBlockAlignment = 0;
  GpuName mBlackTexture;
  GpuName mCopyOfTarget;
  RenderTarget mTarget;
  bool mIsMuted = false;
  uint32_t mDrawCount = 0;
};

}  // namespace tuff

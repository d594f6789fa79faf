#pragma once

#include <span>

#include "moai/gfx/Batch.h"
#include "moai/gfx/gl/GlContext.h"

namespace tuff {

// A copy of OpenGL's state, so that only changes reach the driver.
class GlState {
 public:
  explicit GlState(const GlFunctions& gl) : mGl(gl) {}

  // Forgets the copy, and turns off whatever a host or an extension may have left on.
  void Reset(const RenderTarget& target);
  // Leaves the state that aku.h promises the host. Reset must come before any other call.
  void HandBack();

  void SetRenderState(RenderState state);
  // Both rectangles are in pixels from the target's top left.
  void SetViewport(const Rect& viewport);
  void SetScissor(const std::optional<Rect>& scissor);
  void UseProgram(uint32_t program);
  uint32_t GetProgram() const { return mProgram; }
  void BindTexture(size_t unit, uint32_t texture);
  // Binds the texture so that OpenGL's next texture calls act on it.
  void EditTexture(uint32_t texture);
  // Vertex 0 starts `offset` bytes into the buffer.
  void SetVertexSource(uint32_t buffer, const VertexLayout& layout, size_t offset = 0);
  void BindUniformBlock(uint32_t binding, uint32_t buffer, size_t offset, size_t size);
  // Returns left, bottom, width and height, as OpenGL is given them.
  glm::ivec4 ToPixels(const Rect& rect) const;

 private:
  static constexpr uint32_t kUnknown = ~0U;

  void Toggle(uint32_t capability, bool on) const;

  const GlFunctions& mGl;
  glm::ivec2 mBottomLeft{0};  // Of the target, in the pixels of its view.
  bool mKeepsCoverage = false;
  std::optional<RenderState> mRenderState;
  std::optional<Rect> mViewport;
  std::optional<Rect> mScissor;
  uint32_t mProgram = kUnknown;
  std::array<uint32_t, kTextureUnits> mTextures{};
  uint32_t mVertexBuffer = kUnknown;
  size_t mVertexOffset = 0;
  VertexLayout mLayout;
  uint32_t mUsedBlockBindings = 0;
};

// The size that OpenGL is given for a viewport or a scissor rectangle.
glm::ivec2 SizeInPixels(const Rect& rect);

enum class BufferUse : uint8_t { Vertices, Indices };

// Replaces a buffer's contents during a render. WebGL ties a buffer to its first use for life.
void FillBuffer(uint32_t buffer, BufferUse use, std::span<const std::byte> bytes);

}  // namespace tuff

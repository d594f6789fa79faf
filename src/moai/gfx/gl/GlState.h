#pragma once

#include <span>

#include "moai/gfx/Batch.h"
#include "moai/gfx/gl/GlContext.h"

namespace tuff {

// A copy of OpenGL's state, so that only changes reach the driver.
class GlState {
 public:
  explicit GlState(const GladGLContext& gl) : mGl(gl) {}

  // Forgets the copy, and turns off whatever a host or an extension may have left on.
  void Reset(int targetHeight);
  // Leaves the state that aku.h promises the host. Reset must come before any other call.
  void HandBack();

  void SetRenderState(RenderState state);
  // In pixels from the target's top left.
  void SetViewport(const Rect& viewport);
  void SetScissor(const std::optional<Rect>& scissor);
  void UseProgram(GLuint program);
  void BindTexture(size_t unit, GLuint texture);
  // Makes it the texture that OpenGL's next texture calls act on.
  void EditTexture(GLuint texture);
  void SetVertexSource(GLuint buffer, const VertexLayout& layout);

 private:
  static constexpr GLuint kUnknown = ~0U;

  void Toggle(GLenum capability, bool on) const;
  glm::ivec4 ToPixels(const Rect& rect) const;

  const GladGLContext& mGl;
  int mTargetHeight = 0;
  std::optional<RenderState> mRenderState;
  std::optional<Rect> mViewport;
  std::optional<Rect> mScissor;
  GLuint mProgram = kUnknown;
  std::array<GLuint, kTextureUnits> mTextures{};
  GLuint mVertexBuffer = kUnknown;
  VertexLayout mLayout;
};

// The size that OpenGL is given for a viewport or a scissor rectangle.
glm::ivec2 SizeInPixels(const Rect& rect);

// Replaces a buffer's contents, and leaves it bound to GL_ARRAY_BUFFER.
void FillBuffer(GLuint buffer, std::span<const std::byte> bytes, GLenum usage);

}  // namespace tuff

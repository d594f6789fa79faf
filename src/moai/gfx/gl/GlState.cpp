#include "moai/gfx/gl/GlState.h"

#include "moai/gfx/DrawChecksum.h"
#include "moai/gfx/gl/Gl.h"

namespace tuff {
namespace {

// Switches that only desktop OpenGL has. Reset sets them to match ES.
constexpr GLenum kFrameBufferSrgb = 0x8DB9;
constexpr GLenum kPrimitiveRestart = 0x8F9D;
constexpr GLenum kProgramPointSize = 0x8642;

GLenum ToGl(BlendFactor factor) {
  constexpr GLenum kFactors[] = {GL_DST_ALPHA,
                                 GL_DST_COLOR,
                                 GL_ONE,
                                 GL_ONE_MINUS_DST_ALPHA,
                                 GL_ONE_MINUS_DST_COLOR,
                                 GL_ONE_MINUS_SRC_ALPHA,
                                 GL_ONE_MINUS_SRC_COLOR,
                                 GL_SRC_ALPHA,
                                 GL_SRC_ALPHA_SATURATE,
                                 GL_SRC_COLOR,
                                 GL_ZERO};
  return kFactors[static_cast<size_t>(factor)];
}

GLenum ToGl(BlendEquation equation) {
  if (equation == BlendEquation::Add) return GL_FUNC_ADD;
  return equation == BlendEquation::Subtract ? GL_FUNC_SUBTRACT : GL_FUNC_REVERSE_SUBTRACT;
}

GLenum ToGl(CullMode mode) {
  if (mode == CullMode::All) return GL_FRONT_AND_BACK;
  return mode == CullMode::Front ? GL_FRONT : GL_BACK;
}

GLenum ToGl(DepthTest test) {
  constexpr GLenum kTests[] = {GL_ALWAYS, GL_EQUAL,   GL_LESS,  GL_LEQUAL,
                               GL_GEQUAL, GL_GREATER, GL_NEVER, GL_NOTEQUAL};
  return kTests[static_cast<size_t>(test) - static_cast<size_t>(DepthTest::Always)];
}

GLenum ToGl(ComponentType type) {
  // Moai's numbers have gaps.
  constexpr GLenum kTypes[] = {GL_BYTE,          0, GL_FLOAT,         0, GL_SHORT,
                               GL_UNSIGNED_BYTE, 0, GL_UNSIGNED_SHORT};
  return kTypes[static_cast<size_t>(type) - static_cast<size_t>(ComponentType::Byte)];
}

// The source's and the destination's factors for alpha, where that stands for coverage. Adding
// light and multiplying cover nothing.
std::pair<BlendFactor, BlendFactor> FactorsForCoverage(RenderState state) {
  const BlendFactor source = state.sourceFactor;
  const BlendFactor destination = state.destinationFactor;
  if (destination == BlendFactor::One || source == BlendFactor::DstColor)
    return {BlendFactor::Zero, BlendFactor::One};
  return {source == BlendFactor::SrcAlpha ? BlendFactor::One : source, destination};
}

Rect WithinReach(const Rect& rect) {
  // The limit is larger than any target, but too small to overflow a driver's sums.
  constexpr float kFar = 1U << 22U;
  return rect.Sorted().Clipped({-kFar, -kFar, kFar, kFar});
}

}  // namespace

void GlState::Reset(const RenderTarget& target) {
  mBottomLeft = target.corner + glm::ivec2(0, target.size.y);
  mKeepsCoverage = target.keepsCoverage;
  mRenderState.reset();
  mViewport.reset();
  mScissor.reset();
  mProgram = kUnknown;
  mTextures.fill(kUnknown);
  mVertexBuffer = kUnknown;
  mLayout = {};

  mGl.Disable(GL_SCISSOR_TEST);
  mGl.Disable(GL_STENCIL_TEST);
  if (!GlContext::Get().IsEs()) {
    mGl.Disable(kFrameBufferSrgb);
    mGl.Disable(kPrimitiveRestart);
    mGl.Enable(kProgramPointSize);
  }
  mGl.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  mGl.FrontFace(GL_CCW);
  mGl.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  mGl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
  mGl.PixelStorei(GL_PACK_ALIGNMENT, 1);
  mGl.PixelStorei(GL_UNPACK_ALIGNMENT, 1);
  for (const GLenum setting : {GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS,
                               GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS}) {
    mGl.PixelStorei(setting, 0);
  }
  for (GLuint unit = 0; unit < kTextureUnits; ++unit) mGl.BindSampler(unit, 0);
  for (GLuint slot = 0; slot < VertexLayout::kMaxAttributes; ++slot) {
    mGl.DisableVertexAttribArray(slot);
  }
}

void GlState::HandBack() {
  for (const GLenum capability : {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_SCISSOR_TEST})
    mGl.Disable(capability);
  if (!GlContext::Get().IsEs()) mGl.Disable(kProgramPointSize);
  mGl.DepthMask(GL_TRUE);
  mGl.UseProgram(0);
  mGl.BindVertexArray(0);
  mGl.BindBuffer(GL_ARRAY_BUFFER, 0);
  while (mUsedBlockBindings > 0) mGl.BindBufferBase(GL_UNIFORM_BUFFER, --mUsedBlockBindings, 0);
  for (size_t unit = kTextureUnits; unit-- > 0;) BindTexture(unit, 0);
  mGl.ActiveTexture(GL_TEXTURE0);
}

void GlState::SetRenderState(RenderState state) {
  if (mRenderState == state) return;
  mRenderState = state;

  const bool overwrites = state.sourceFactor == BlendFactor::One &&
                          state.destinationFactor == BlendFactor::Zero &&
                          state.blendEquation == BlendEquation::Add;
  Toggle(GL_BLEND, !overwrites);
  const BlendFactor source = state.sourceFactor;
  const BlendFactor destination = state.destinationFactor;
  const auto forAlpha = mKeepsCoverage ? FactorsForCoverage(state) : std::pair(source, destination);
  mGl.BlendFuncSeparate(ToGl(source), ToGl(destination), ToGl(forAlpha.first),
                        ToGl(forAlpha.second));
  mGl.BlendEquation(ToGl(state.blendEquation));

  Toggle(GL_CULL_FACE, state.cullMode != CullMode::None);
  mGl.CullFace(ToGl(state.cullMode));

  Toggle(GL_DEPTH_TEST, state.depthTest != DepthTest::Disable);
  if (state.depthTest != DepthTest::Disable) mGl.DepthFunc(ToGl(state.depthTest));
  mGl.DepthMask(state.depthMask ? GL_TRUE : GL_FALSE);
}

void GlState::SetViewport(const Rect& viewport) {
  if (mViewport == viewport) return;
  mViewport = viewport;
  const glm::ivec4 pixels = ToPixels(viewport);
  mGl.Viewport(pixels[0], pixels[1], pixels[2], pixels[3]);
}

void GlState::SetScissor(const std::optional<Rect>& scissor) {
  if (mScissor == scissor) return;
  mScissor = scissor;
  Toggle(GL_SCISSOR_TEST, scissor.has_value());
  if (!scissor) return;
  const glm::ivec4 pixels = ToPixels(*scissor);
  mGl.Scissor(pixels[0], pixels[1], pixels[2], pixels[3]);
}

void GlState::UseProgram(GLuint program) {
  if (std::exchange(mProgram, program) != program) mGl.UseProgram(program);
}

void GlState::BindTexture(size_t unit, GLuint texture) {
  if (std::exchange(mTextures[unit], texture) == texture) return;
  mGl.ActiveTexture(static_cast<GLenum>(GL_TEXTURE0 + unit));
  mGl.BindTexture(GL_TEXTURE_2D, texture);
}

void GlState::EditTexture(GLuint texture) {
  mTextures[0] = kUnknown;
  BindTexture(0, texture);
}

void GlState::SetVertexSource(GLuint buffer, const VertexLayout& layout, size_t offset) {
  if (buffer == mVertexBuffer && offset == mVertexOffset && layout == mLayout) return;
  mGl.BindBuffer(GL_ARRAY_BUFFER, buffer);
  for (GLuint slot = 0; slot < VertexLayout::kMaxAttributes; ++slot) {
    const VertexAttribute& attribute = layout.attributes[slot];
    const bool wasEnabled = mLayout.attributes[slot].components != 0;
    if (attribute.components == 0) {
      if (wasEnabled) mGl.DisableVertexAttribArray(slot);
      continue;
    }
    if (!wasEnabled) mGl.EnableVertexAttribArray(slot);
    mGl.VertexAttribPointer(slot, attribute.components, ToGl(attribute.type),
                            attribute.normalized ? GL_TRUE : GL_FALSE, layout.vertexSize,
                            BufferOffset(offset + attribute.offset));
  }
  mVertexBuffer = buffer;
  mVertexOffset = offset;
  mLayout = layout;
}

void GlState::BindUniformBlock(GLuint binding, GLuint buffer, size_t offset, size_t size) {
  mGl.BindBufferRange(GL_UNIFORM_BUFFER, binding, buffer, static_cast<GLintptr>(offset),
                      static_cast<GLsizeiptr>(size));
  mUsedBlockBindings = std::max(mUsedBlockBindings, binding + 1);
}

void GlState::Toggle(GLenum capability, bool on) const {
  (on ? mGl.Enable : mGl.Disable)(capability);
}

// The corner is truncated and the size rounded, as Moai's are.
glm::ivec4 GlState::ToPixels(const Rect& rect) const {
  const Rect clipped = WithinReach(rect);
  return {ToInt(clipped.xMin) - mBottomLeft.x,
          ToInt(static_cast<float>(mBottomLeft.y) - clipped.yMax), SizeInPixels(rect)};
}

glm::ivec2 SizeInPixels(const Rect& rect) {
  const Rect clipped = WithinReach(rect);
  return {ToInt(clipped.Width() + 0.5f), ToInt(clipped.Height() + 0.5f)};
}

void FillBuffer(GLuint buffer, BufferUse use, std::span<const std::byte> bytes) {
  if (auto* drawn = DrawChecksum::Find()) drawn->NoteBuffer(buffer, bytes);
  const GLenum target = use == BufferUse::Indices ? GL_ELEMENT_ARRAY_BUFFER : GL_ARRAY_BUFFER;
  Gl().BindBuffer(target, buffer);
  Gl().BufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_DYNAMIC_DRAW);
}

}  // namespace tuff

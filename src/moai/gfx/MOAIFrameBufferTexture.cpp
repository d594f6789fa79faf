#include "moai/gfx/MOAIFrameBufferTexture.h"

#include "moai/gfx/DrawChecksum.h"
#include "moai/gfx/gl/GpuImages.h"
#include "moai/gfx/gl/Renderer.h"

MOAIFrameBufferTexture::MOAIFrameBufferTexture() {
  RTTI_BEGIN
  RTTI_EXTEND(MOAIFrameBuffer)
  RTTI_EXTEND(MOAITextureBase)
  RTTI_END
}

void MOAIFrameBufferTexture::RegisterLuaFuncs(USLuaState& state) {
  MOAIFrameBuffer::RegisterLuaFuncs(state);
  MOAITextureBase::RegisterLuaFuncs(state);
  state.Method(
      "init", "Makes an 8-bit RGBA buffer, with depth and stencil if either format is given.",
      [](MOAIFrameBufferTexture& self, size_t width, size_t height, int /*colorFormat*/,
         int depthFormat,
         int stencilFormat) { self.Init(width, height, depthFormat != 0 || stencilFormat != 0); },
      "width", "height", Opt("colorFormat", 0), Opt("depthFormat", 0), Opt("stencilFormat", 0));
}

void MOAIFrameBufferTexture::Init(size_t width, size_t height, bool hasDepthAndStencil) {
  constexpr size_t kPixelSize = 4;
  USCheckAllocation(static_cast<double>(std::max(width, height)), kPixelSize);
  USCheckAllocation(static_cast<double>(width) * static_cast<double>(height), kPixelSize);
  DropGpuCopy();
  mFrameBuffer = {};
  mDepthAndStencil = {};
  mSize = glm::ivec2(width, height);
  mHasDepthAndStencil = hasDepthAndStencil;
  USLuaRuntime::Get().AddMemoryPressure(width * height * kPixelSize);
}

void MOAIFrameBufferTexture::SupplyPixels() { Upload(tuff::Bitmap(mSize.x, mSize.y)); }

void MOAIFrameBufferTexture::Render(uint32_t /*windowName*/) {
  const std::optional<tuff::RenderTarget> target = PrepareTarget();
  if (!target) return;
  RenderInto(*target);
  NoteDrawn(*target);
}

std::optional<tuff::RenderTarget> MOAIFrameBufferTexture::PrepareTarget() {
  const uint32_t textureName = PrepareToDraw();
  if (textureName == 0 || (!mFrameBuffer && !CreateFrameBuffer(textureName))) return std::nullopt;
  return tuff::RenderTarget{mFrameBuffer.Get(), mSize, textureName};
}

void MOAIFrameBufferTexture::NoteDrawn(const tuff::RenderTarget& target) {
  InvalidateMipmaps();
  if (auto* drawn = tuff::DrawChecksum::Find()) drawn->NoteDrawnInto(target.texture);
}

bool MOAIFrameBufferTexture::CreateFrameBuffer(uint32_t textureName) {
  tuff::Renderer& renderer = tuff::Renderer::Get();
  mFrameBuffer = tuff::GpuName(tuff::GpuKind::FrameBuffer);
  renderer.SetTarget({mFrameBuffer.Get(), mSize, textureName});
  if (mHasDepthAndStencil) mDepthAndStencil = tuff::GpuName(tuff::GpuKind::RenderBuffer);
  if (!AttachToFrameBuffer(textureName, mDepthAndStencil, mSize)) {
    USWarn<"gpu.frameBuffer", "this GPU cannot make a frame buffer of {} x {}",
           USLogId::NoFramebuffer>(mSize.x, mSize.y);
    Clear();
    return false;
  }
  renderer.Clear(std::nullopt, std::nullopt, true);
  return true;
}

#pragma once

#include "moai/gfx/MOAIFrameBuffer.h"
#include "moai/gfx/MOAITextureBase.h"

// A frame buffer that can be drawn with. Its pixels exist only on the GPU, with the bottom row at
// v = 0, and start again transparent if the context is lost.
class MOAIFrameBufferTexture : public MOAIFrameBuffer, public MOAITextureBase {
  DECL_LUA_FACTORY(MOAIFrameBufferTexture)

 public:
  MOAIFrameBufferTexture();
  void RegisterLuaFuncs(USLuaState& state) override;

  void Init(size_t width, size_t height, bool hasDepthAndStencil = false);
  glm::ivec2 GetSize() const override { return mSize; }
  bool IsBottomUp() const override { return true; }
  void Clear() override { Init(0, 0); }

  void Render(uint32_t windowName) override;

  // The two ends of Render, for drawing into it by other means. Call them while no target is open.
  std::optional<tuff::RenderTarget> PrepareTarget();
  void NoteDrawn(const tuff::RenderTarget& target);

 protected:
  void SupplyPixels() override;
  // The GPU has the only copy of the pixels, so it is kept.
  void ReleaseGpuCopy() override {}

 private:
  bool CreateFrameBuffer(uint32_t textureName);

  glm::ivec2 mSize{0};
  bool mHasDepthAndStencil = false;
  tuff::GpuName mFrameBuffer;
  tuff::GpuName mDepthAndStencil;
};

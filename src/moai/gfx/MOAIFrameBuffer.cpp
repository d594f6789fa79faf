#include "moai/gfx/MOAIFrameBuffer.h"

#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/gfx/MOAIRenderMgr.h"
#include "moai/gfx/ObjectTree.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/gfx/gl/GpuImages.h"
#include "moai/gfx/gl/Renderer.h"
#include "moai/images/MOAIImage.h"

MOAIFrameBuffer::MOAIFrameBuffer() {
  RTTI_SINGLE(MOAIClearableView)
  SetClearColor(tuff::Color(0));
}

void MOAIFrameBuffer::RegisterLuaFuncs(USLuaState& state) {
  MOAIClearableView::RegisterLuaFuncs(state);
  state.Method<&MOAIFrameBuffer::GetDrawCount>(
      "getPerformanceDrawCount", "Returns the number of draw calls when it was last drawn.");
  state
      .Method<&MOAIFrameBuffer::GetRenderTable>("getRenderTable",
                                                "Returns the table of what is drawn into it.")
      .Returns("table?");
  state.Method<&MOAIFrameBuffer::GrabNextFrame>(
      "grabNextFrame", "Copies its next frame into an image, and then calls a function.",
      Opt("image"), Opt("callback"));
  state.Method<&MOAIFrameBuffer::SetRenderTable>(
      "setRenderTable", "Sets the table of layers, props and nested tables to draw into it.",
      Opt("renderTable"));
}

void MOAIFrameBuffer::GrabNextFrame(MOAIImage* image, const USLuaFunction& callback) {
  mGrabImage.Set(*this, image);
  mGrabCallback.Set(*this, callback);
}

void MOAIFrameBuffer::Render(uint32_t windowName) {
  tuff::Renderer& renderer = tuff::Renderer::Get();
  renderer.SetMuted(MOAIRenderMgr::Get().IsUnseen() && !mGrabImage);
  RenderInto({windowName, MOAIGfxDevice::Get().GetWindowSize(), 0, static_cast<bool>(mGrabImage)});
  renderer.SetMuted(false);
}

void MOAIFrameBuffer::DrawContents() {
  ClearSurface();
  tuff::ObjectTree tree(mRenderTable);
  mDrawn.Draw([&] { return tree.Next<MOAIRenderable>(); });
  if (mCover) mCover->Render();
}

void MOAIFrameBuffer::RenderInto(const tuff::RenderTarget& target) {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  const uint32_t drawsBefore = buffer.GetDrawCount();
  buffer.BeginTarget(target);
  DrawContents();
  // A callback may have made the host replace the context.
  const bool completed = buffer.IsDrawing();
  buffer.EndTarget();
  mDrawCount = buffer.GetDrawCount() - drawsBefore;
  if (!completed) return;

  if (MOAIImage* image = mGrabImage) {
    mGrabImage.Clear();
    image->SetBitmap(tuff::ReadFrameBuffer(target.size));
  }
  // The callback is taken out first, since it may ask for the next frame too.
  const USLuaCallback callback = std::exchange(mGrabCallback, {});
  callback.Call();
}

#pragma once

#include "moai/gfx/DrawingState.h"
#include "moai/gfx/MOAIClearableView.h"
#include "moai/gfx/RenderList.h"

class MOAIImage;

// Something to draw into, with the table of what is drawn there. This class draws to the window.
class MOAIFrameBuffer : public MOAIClearableView {
  DECL_LUA_FACTORY(MOAIFrameBuffer)

 public:
  MOAIFrameBuffer();
  void RegisterLuaFuncs(USLuaState& state) override;

  const USLuaHeld& GetRenderTable() const { return mRenderTable; }
  // Nil removes the table.
  void SetRenderTable(const USLuaTable& table) { mRenderTable.Set(*this, table); }
  // Either argument may be missing.
  void GrabNextFrame(MOAIImage* image, const USLuaFunction& callback);
  uint32_t GetDrawCount() const { return mDrawCount; }

  // For MOAIRenderMgr. `windowName` is OpenGL's name for the window's framebuffer.
  virtual void Render(uint32_t windowName);
  // Clears and draws into the open target.
  void DrawContents();

  // A cover is drawn over the render table.
  MOAIRenderable* GetCover() const { return mCover; }
  void SetCover(MOAIRenderable* cover) { mCover.Set(*this, cover); }

 protected:
  void RenderInto(const tuff::RenderTarget& target);

 private:
  USLuaHeld mRenderTable;
  USLuaMember<MOAIRenderable> mCover;
  tuff::RenderList mDrawn;
  USLuaMember<MOAIImage> mGrabImage;
  USLuaCallback mGrabCallback;
  uint32_t mDrawCount = 0;
};

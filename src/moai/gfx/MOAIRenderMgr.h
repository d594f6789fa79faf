#pragma once

#include <functional>

#include "moai/gfx/MOAIRenderable.h"

class MOAIFrameBuffer;

// Draws a frame: the buffers in the buffer table, then the window.
class MOAIRenderMgr : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIRenderMgr)

 public:
  MOAIRenderMgr();
  void RegisterLuaClass(USLuaState& state) override;

  // The window is whichever framebuffer the host has bound. Without a context it does nothing.
  void Render();
  // Draws one more buffer into the window, over what is there.
  void RenderOver(MOAIFrameBuffer& overlay);
  // Calls a function that draws into textures between two frames, if there is a context. During it,
  // each RenderList draws what it drew last.
  void RepeatLastFrame(const std::function<void()>& draw);
  bool IsRepeating() const { return mIsRepeating; }
  bool IsRendering() const { return mRendering; }
  // An unseen frame sends nothing to the window. Scripts' drawing functions still run, and frame
  // buffers and grabbed frames are still drawn, since the game may depend on them.
  void SetUnseen(bool unseen) { mIsUnseen = unseen; }
  bool IsUnseen() const { return mIsUnseen; }
  // Of the last frame.
  uint32_t GetDrawCount() const { return mDrawCount; }

  // These edit the window's render table.
  void PushRenderPass(MOAIRenderable& renderable);
  void PopRenderPass();
  void RemoveRenderPass(MOAIRenderable& renderable);
  // Adds those and clearRenderStack to the class table being registered; MOAISim repeats them.
  static void RegisterRenderPassFuncs(USLuaState& state);

 private:
  USLuaHeld mBufferTable;
  uint32_t mDrawCount = 0;
  bool mRendering = false;
  bool mIsRepeating = false;
  bool mIsUnseen = false;
};

#include "moai/gfx/MOAIRenderMgr.h"

#include "moai/gfx/DrawBudget.h"
#include "moai/gfx/DrawChecksum.h"
#include "moai/gfx/MOAIFrameBuffer.h"
#include "moai/gfx/MOAIGfxDevice.h"
#include "moai/gfx/ObjectTree.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/gfx/gl/GpuImages.h"
#include "moai/gfx/gl/Renderer.h"
#include "moai/images/MOAIImage.h"

namespace {

MOAIFrameBuffer& WindowBuffer() { return MOAIGfxDevice::Get().GetFrameBuffer(); }

// Pushes the window's render table, made if need be, and returns its length.
int PushRenderTable(const USLuaState& state) {
  WindowBuffer().GetRenderTable().Push(state);
  if (!state.IsType(-1, LUA_TTABLE)) {
    lua_pop(state, 1);
    lua_newtable(state);
    WindowBuffer().SetRenderTable({{state, state.GetTop()}});
  }
  return static_cast<int>(lua_objlen(state, -1));
}

// Leaves OpenGL and the draw buffer tidy, even if a renderable throws.
class FrameScope {
 public:
  explicit FrameScope(bool& rendering, bool isNewFrame = true)
      : mRendering(rendering), mIsNewFrame(isNewFrame) {
    mRendering = true;
    tuff::DrawBudget::Refill();
    mContext.DeleteQueued();
    // Textures may be uploaded before any target has begun.
    mRenderer.SetTarget({mWindowName});
  }
  FrameScope(const FrameScope&) = delete;
  FrameScope& operator=(const FrameScope&) = delete;
  ~FrameScope() {
    mBuffer.AbandonTarget();
    if (HasContext()) mRenderer.HandBack(mWindowName);
    if (mIsNewFrame) mContext.CountFrame();
    mRendering = false;
  }

  void Render(MOAIFrameBuffer& buffer) const {
    if (HasContext()) buffer.Render(mWindowName);
  }

 private:
  bool HasContext() const { return mContext.GetGeneration() == mGeneration; }

  tuff::GlContext& mContext = tuff::GlContext::Get();
  tuff::Renderer& mRenderer = tuff::Renderer::Get();
  USDrawBuffer& mBuffer = USDrawBuffer::Get();
  uint32_t mGeneration = mContext.GetGeneration();
  uint32_t mWindowName = tuff::GetBoundFrameBuffer();
  bool& mRendering;
  bool mIsNewFrame;
};

}  // namespace

MOAIRenderMgr::MOAIRenderMgr() { RTTI_SINGLE(USLuaObject) }

void MOAIRenderMgr::RegisterLuaClass(USLuaState& state) {
  RegisterRenderPassFuncs(state);
  state
      .Function(
          "affirmRenderTable", "Returns the window's render table, making it if there is none.",
          [](USLuaArgs args) {
            PushRenderTable(args.state);
            return USLuaPushed{1};
          },
          kUSLuaStack)
      .Returns("table");
  state
      .Function("getBufferTable", "Returns the table of buffers drawn before the window.",
                []() -> const USLuaHeld& { return Get().mBufferTable; })
      .Returns("table?");
  state.Function<&MOAIRenderMgr::GetDrawCount>("getPerformanceDrawCount",
                                               "Returns the last frame's number of draw calls.");
  state
      .Function("getRenderTable", "Returns the window's render table.",
                []() -> const USLuaHeld& { return WindowBuffer().GetRenderTable(); })
      .Returns("table?");
  state.Function(
      "grabNextFrame", "Copies the window's next frame into an image, and then calls a function.",
      [](MOAIImage* image, USLuaFunction callback) {
        WindowBuffer().GrabNextFrame(image, callback);
      },
      Opt("image"), Opt("callback"));
  state.Function(
      "setBufferTable", "Sets the table of buffers to draw before the window.",
      [](USLuaTable table) { Get().mBufferTable.Set(Get(), table); }, Opt("bufferTable"));
  state.Function(
      "setRenderTable", "Sets the table of layers, props and nested tables to draw in the window.",
      [](USLuaTable table) { WindowBuffer().SetRenderTable(table); }, Opt("renderTable"));
}

void MOAIRenderMgr::RegisterRenderPassFuncs(USLuaState& state) {
  state.Function("clearRenderStack", "Sets the window's render table to nil.",
                 [] { WindowBuffer().SetRenderTable({}); });
  state.Function("popRenderPass", "Drops the last entry of the window's render table.",
                 [] { Get().PopRenderPass(); });
  state.Function(
      "pushRenderPass", "Appends a layer or prop to the window's render table.",
      [](MOAIRenderable& renderable) { Get().PushRenderPass(renderable); }, "renderable");
  state.Function(
      "removeRenderPass", "Drops the first match from the window's render table.",
      [](MOAIRenderable& renderable) { Get().RemoveRenderPass(renderable); }, "renderable");
}

void MOAIRenderMgr::Render() {
  if (mRendering || !MOAIGfxDevice::Get().HasContext()) return;
  const USLuaRuntime::Walk walk;
  const FrameScope frame(mRendering);
  const uint32_t drawsBefore = USDrawBuffer::Get().GetDrawCount();
  {
    tuff::ObjectTree tree(mBufferTable);
    while (auto* buffer = tree.Next<MOAIFrameBuffer>()) frame.Render(*buffer);
  }
  frame.Render(WindowBuffer());
  mDrawCount = USDrawBuffer::Get().GetDrawCount() - drawsBefore;
}

void MOAIRenderMgr::RenderOver(MOAIFrameBuffer& overlay) {
  if (mRendering || !MOAIGfxDevice::Get().HasContext()) return;
  const USLuaRuntime::Walk walk;
  // An overlay is left out of the game's checksum.
  tuff::DrawChecksum* drawn = tuff::DrawChecksum::Find();
  const tuff::Checksum before = drawn ? drawn->sum : tuff::Checksum();
  FrameScope(mRendering, false).Render(overlay);
  if (drawn) drawn->sum = before;
}

void MOAIRenderMgr::RepeatLastFrame(const std::function<void()>& draw) {
  if (mRendering || !MOAIGfxDevice::Get().HasContext()) return;
  const USLuaRuntime::Walk walk;
  const FrameScope frame(mRendering, false);
  mIsRepeating = true;
  const std::unique_ptr<bool, void (*)(bool*)> reset(&mIsRepeating, [](bool* on) { *on = false; });
  draw();
}

void MOAIRenderMgr::PushRenderPass(MOAIRenderable& renderable) {
  const USLuaScope state;
  const int length = PushRenderTable(state);
  state.SetField(-1, length + 1, renderable);
}

void MOAIRenderMgr::PopRenderPass() {
  const USLuaScope state;
  const int length = PushRenderTable(state);
  if (length > 0) state.SetField(-1, length, nullptr);
}

void MOAIRenderMgr::RemoveRenderPass(MOAIRenderable& renderable) {
  const USLuaScope state;
  const int length = PushRenderTable(state);
  int kept = 0;
  for (int index = 1; index <= length; ++index) {
    lua_rawgeti(state, -1, index);
    const bool noneDropped = kept == index - 1;
    if (noneDropped && state.GetLuaObject<MOAIRenderable>(-1) == &renderable) {
      lua_pop(state, 1);
    } else {
      lua_rawseti(state, -2, ++kept);
    }
  }
  if (kept < length) state.SetField(-1, length, nullptr);
}

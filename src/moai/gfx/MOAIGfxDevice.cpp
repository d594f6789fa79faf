#include "moai/gfx/MOAIGfxDevice.h"

#include "moai/gfx/Batch.h"
#include "moai/gfx/MOAIFrameBuffer.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/gfx/gl/GlContext.h"

MOAIGfxDevice::MOAIGfxDevice() { RTTI_SINGLE(MOAIGlobalEventSource) }

void MOAIGfxDevice::RegisterLuaClass(USLuaState& state) {
  MOAIGlobalEventSource::RegisterLuaClass(state);
  state.Constant("EVENT_RESIZE", EVENT_RESIZE);

  state.Function<&MOAIGfxDevice::GetFrameBuffer>("getFrameBuffer", "Returns the window's buffer.");
  state.Function(
      "getMaxTextureUnits", "Returns how many textures a shader can read at once.",
      [] { return Get().HasContext() ? tuff::kTextureUnits : 0; }, kUSLuaLeaf);
  state.Function<&MOAIGfxDevice::GetViewSize>(
      "getViewSize", "Returns the size in pixels of the buffer being drawn, or of the window.");
  state.Function<&MOAIGfxDevice::HasContext>("isProgrammable",
                                             "Returns true once the window has opened.");
  state.Function(
      "setClearColor", "Sets the window's background to a colour or a MOAIColor.",
      [](USLuaValue redOrColor, float green, float blue, float alpha) {
        MOAIFrameBuffer& window = Get().GetFrameBuffer();
        if (!redOrColor) return window.SetClearColor(tuff::Color(0, green, blue, alpha));
        window.SetClearColorFromLua(redOrColor, green, blue, alpha);
      },
      Opt("redOrColor"), Opt("green", 0), Opt("blue", 0), Opt("alpha", 1));
  state.Function(
      "setDefaultTexture", "Sets and returns the texture shown in place of a missing one.",
      [](USLuaValue source, std::optional<uint32_t> transform) {
        USRef<MOAIGfxState> texture = tuff::AffirmTexture(source, transform);
        USDrawBuffer::FlushIfDrawing();
        Get().mDefaultTexture.Set(Get(), texture);
        return texture;
      },
      Opt("source"), Opt("transform"));
  state.Function(
      "setPenColor", "Sets the colour of MOAIDraw's shapes for the rest of this prop.",
      [](float red, float green, float blue, float alpha) {
        USDrawBuffer::Get().SetPenColor({red, green, blue, alpha});
      },
      Opt("r", 1), Opt("g", 1), Opt("b", 1), Opt("a", 1), kUSLuaLeaf);
  state.Function(
      "setPenWidth", "Sets the width in pixels of MOAIDraw's lines for the rest of this layer.",
      [](float width) { USDrawBuffer::Get().SetPenWidth(width); }, Opt("width", 1), kUSLuaLeaf);
  state.Function(
      "setPointSize", "Sets the size in pixels of MOAIDraw's points for the rest of this layer.",
      [](float size) { USDrawBuffer::Get().SetPointSize(size); }, Opt("size", 1), kUSLuaLeaf);
}

MOAIGfxDevice::GlFunction MOAIGfxDevice::FindGlFunction(const char* name) const {
  return HasContext() ? mLoader(name) : nullptr;
}

uint32_t MOAIGfxDevice::GetContextGeneration() const {
  return tuff::GlContext::Get().GetGeneration();
}

bool MOAIGfxDevice::DetectContext(GlLoader loader) {
  mLoader = loader;
  LoseContext();
  return tuff::GlContext::Get().Attach(loader);
}

bool MOAIGfxDevice::HasContext() const { return tuff::GlContext::Get().IsAttached(); }

void MOAIGfxDevice::LoseContext() {
  if (USDrawBuffer* buffer = USDrawBuffer::Find()) buffer->AbandonTarget();
  tuff::GlContext::Get().Detach();
}

void MOAIGfxDevice::ReleaseContext() {
  if (HasContext()) tuff::GlContext::Get().DeleteAll();
  LoseContext();
}

void MOAIGfxDevice::SetWindowSize(int width, int height) {
  const glm::ivec2 before = mWindowSize;
  SetInitialWindowSize(width, height);
  if (before != glm::ivec2(0) && before != mWindowSize) {
    InvokeListener(EVENT_RESIZE, mWindowSize.x, mWindowSize.y);
  }
}

void MOAIGfxDevice::SetInitialWindowSize(int width, int height) {
  mWindowSize = {std::max(width, 0), std::max(height, 0)};
}

glm::ivec2 MOAIGfxDevice::GetViewSize() const {
  const USDrawBuffer* buffer = USDrawBuffer::Find();
  return buffer && buffer->IsDrawing() ? glm::ivec2(buffer->GetTargetSize()) : mWindowSize;
}

MOAIFrameBuffer& MOAIGfxDevice::GetFrameBuffer() {
  if (!mFrameBuffer) {
    const USRef<MOAIFrameBuffer> window = USNew<MOAIFrameBuffer>();
    mFrameBuffer.Set(*this, window);
  }
  return *mFrameBuffer;
}

size_t MOAIGfxDevice::GetTextureMemoryUsage() const {
  return tuff::GlContext::Get().GetTextureBytes();
}

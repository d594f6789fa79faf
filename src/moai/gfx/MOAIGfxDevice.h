#pragma once

#include "moai/core/MOAIEventSource.h"
#include "moai/core/Math.h"

class MOAIFrameBuffer;
class MOAIGfxState;

// The OpenGL context and the window, as the host reports them.
class TUFF_API MOAIGfxDevice : public MOAIGlobalEventSource {
  DECL_LUA_SINGLETON(MOAIGfxDevice)

 public:
  enum Event : uint8_t { EVENT_RESIZE };

  using GlFunction = void (*)();
  using GlLoader = GlFunction (*)(const char* name);

  MOAIGfxDevice();
  void RegisterLuaClass(USLuaState& state) override;

  // Takes the thread's current OpenGL context, in place of any earlier one. Below OpenGL 3.3 or
  // ES 3.0 it logs an error and returns false.
  bool DetectContext(GlLoader loader);
  bool HasContext() const;
  // For an extension's own OpenGL: a function from the host's loader, or null without a context.
  GlFunction FindGlFunction(const char* name) const;
  // Differs for each context. Functions and object names from an earlier one are void.
  uint32_t GetContextGeneration() const;
  // The context is gone. Everything is made again in the next one.
  void LoseContext();
  // Works like LoseContext, but first frees the engine's objects. The context must be current.
  void ReleaseContext();

  // In pixels. A change from an earlier size is a resize, and calls the listener.
  void SetWindowSize(int width, int height);
  // Sets the size that a script's openWindow asked for, without calling the resize listener.
  void SetInitialWindowSize(int width, int height);
  glm::ivec2 GetWindowSize() const { return mWindowSize; }
  // The size of the buffer being drawn, otherwise of the window.
  glm::ivec2 GetViewSize() const;

  // Returns the window's frame buffer.
  MOAIFrameBuffer& GetFrameBuffer();
  MOAIGfxState* GetDefaultTexture() const { return mDefaultTexture; }
  // Bytes of texture on the GPU.
  size_t GetTextureMemoryUsage() const;

 private:
  USLuaMember<MOAIFrameBuffer> mFrameBuffer;
  USLuaMember<MOAIGfxState> mDefaultTexture;
  glm::ivec2 mWindowSize{0};
  GlLoader mLoader = nullptr;
};

#include "moai/gfx/MOAIGfxResource.h"

#include "moai/gfx/USDrawBuffer.h"
#include "moai/gfx/gl/GlContext.h"

MOAIGfxResource::MOAIGfxResource() { RTTI_SINGLE(USLuaObject) }

void MOAIGfxResource::RegisterLuaFuncs(USLuaState& state) {
  state.Method<&MOAIGfxResource::GetAge>("getAge",
                                         "Returns the frames since it was last drawn with.");
  state.Method<&MOAIGfxResource::SoftRelease>(
      "softRelease", "Frees its video memory until the next draw, if it is at least that old.",
      Opt("age", 0));
}

uint32_t MOAIGfxResource::GetAge() const {
  return tuff::GlContext::Get().GetFrame() - mLastUsedFrame;
}

bool MOAIGfxResource::SoftRelease(uint32_t age) {
  if (!IsOnGpu() || GetAge() < age) return false;
  USDrawBuffer::FlushIfDrawing();
  ReleaseGpuCopy();
  return true;
}

void MOAIGfxResource::MarkUsed() { mLastUsedFrame = tuff::GlContext::Get().GetFrame(); }

#pragma once

#include "uslua/uslua.h"

// An object with a copy on the GPU, made at its first draw and again whenever that is lost.
class TUFF_API MOAIGfxResource : public virtual USLuaObject {
 public:
  MOAIGfxResource();
  void RegisterLuaFuncs(USLuaState& state) override;

  // Frames since it was last drawn with.
  uint32_t GetAge() const;
  // Frees the GPU's copy if there is one and it is at least that old. Nothing visible changes.
  bool SoftRelease(uint32_t age);

 protected:
  void MarkUsed();

  virtual bool IsOnGpu() const = 0;
  // Frees as much on the GPU as the next draw can restore.
  virtual void ReleaseGpuCopy() = 0;

 private:
  uint32_t mLastUsedFrame = 0;
};

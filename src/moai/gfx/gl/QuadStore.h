#pragma once

#include <span>
#include <vector>

#include "moai/core/MOAIContext.h"
#include "moai/gfx/GpuName.h"
#include "moai/gfx/QuadWriter.h"

namespace tuff {

// Records that stay on the GPU. They lie in the order in which they were first drawn, so neighbours
// share a draw call. Nothing is freed by itself: a full store starts a new generation, which is
// sized by what is in use, and those still wanted are added again.
class QuadStore : public Service<QuadStore> {
 public:
  // Never 0. It also changes when the context is lost.
  uint32_t GetGeneration();
  size_t GetCount() const { return mUploaded + mPending.size(); }

  // Counts records that this frame draws from the store. False if they are too many for it.
  bool Admit(size_t count);
  bool HasRoom(size_t count) const { return GetCount() + count <= mCapacity; }
  void StartGeneration();
  void Add(std::span<const QuadRecord> records);
  // Uploads what has been added, and returns the uniform buffer.
  uint32_t Upload();

 private:
  GpuName mBuffer;
  std::vector<QuadRecord> mPending;
  size_t mCapacity = 0;
  size_t mUploaded = 0;
  size_t mUsedInFrame = 0;
  size_t mUsedBefore = 0;
  uint32_t mFrame = 0;
  uint32_t mGeneration = 1;
};

}  // namespace tuff

// USDrawBuffer's part in quads that stay on the GPU.

#include "moai/gfx/USDrawBuffer.h"

#include "moai/gfx/Batch.h"
#include "moai/gfx/gl/QuadStore.h"

using namespace tuff;

namespace {

constexpr uint32_t kTimesAlikeToKeep = 4;
// Writing this many quads takes about as long as a draw call.
constexpr size_t kQuadsWorthACall = 32;

}  // namespace

USDrawBuffer::Keeping USDrawBuffer::ChooseKeeping(KeptQuads& kept, size_t count) {
  const Vec2 viewSize(mState.viewport.Width(), mState.viewport.Height());
  const Int4 moves = (kept.mToClip.x != mModelToClip.x) | (kept.mToClip.y != mModelToClip.y) |
                     (kept.mToClip.origin != mModelToClip.origin);
  if (LaneBits(moves) != 0 || kept.mViewSize != viewSize || kept.mColor != mVertexColor) {
    kept = {};
    kept.mToClip = mModelToClip;
    kept.mViewSize = viewSize;
    kept.mColor = mVertexColor;
  }
  if (kept.mTimesAlike < kTimesAlikeToKeep) {
    ++kept.mTimesAlike;
    return Keeping::Stream;
  }
  if (!mDrawing || mState.shader || !IsForSprites(mState.preset)) return Keeping::Stream;

  QuadStore& store = QuadStore::Get();
  const Batch& batch = *mBatch;
  const bool isStored = kept.mGeneration == store.GetGeneration();
  const size_t first = isStored ? kept.mFirst : store.GetCount();
  const bool continuesBatch = batch.keptCount != 0 && first == batch.firstKept + batch.keptCount;
  const size_t inBatch = batch.keptCount + GetRunPosition();
  const bool isWorthACall = inBatch == 0 || std::max(inBatch, count) >= kQuadsWorthACall;
  if (!(continuesBatch || isWorthACall) || !store.Admit(count)) return Keeping::Stream;
  return isStored ? Keeping::Draw : Keeping::Add;
}

// A range of the store is drawn in pieces, which must not part a record from its extension. So
// quads that have one are not kept.
bool USDrawBuffer::Keep(KeptQuads& kept, size_t count, const QuadRecord* end) {
  if (end != &mRecordsToKeep[count]) {
    kept.mTimesAlike = 0;
    return false;
  }
  QuadStore& store = QuadStore::Get();
  if (!store.HasRoom(count)) {
    Flush();
    store.StartGeneration();
  }
  kept.mGeneration = store.GetGeneration();
  kept.mFirst = static_cast<uint32_t>(store.GetCount());
  store.Add(std::span(mRecordsToKeep).first(count));
  return true;
}

void USDrawBuffer::DrawKept(const KeptQuads& kept, size_t count) {
  Batch& batch = *mBatch;
  if (batch.keptCount != 0 && kept.mFirst != batch.firstKept + batch.keptCount) Flush();
  if (!mIsKeptOpen) Open(mState, BatchKind::Kept);
  mIsKeptOpen = true;
  if (batch.keptCount == 0) batch.firstKept = kept.mFirst;
  batch.keptCount += count;
}

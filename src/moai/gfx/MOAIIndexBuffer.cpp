#include "moai/gfx/MOAIIndexBuffer.h"

#include "moai/gfx/gl/GlState.h"

MOAIIndexBuffer::MOAIIndexBuffer() { RTTI_SINGLE(MOAIGfxResource) }

void MOAIIndexBuffer::RegisterLuaFuncs(USLuaState& state) {
  MOAIGfxResource::RegisterLuaFuncs(state);
  state.Method("release", "Drops the indices.", [](MOAIIndexBuffer& self) { self.Reserve(0); });
  state.Method<&MOAIIndexBuffer::Reserve>(
      "reserve", "Replaces the indices with that many, each naming the first vertex.", "count",
      kUSLuaLeaf);
  state.Method<&MOAIIndexBuffer::SetIndex>("setIndex", "Sets one index; both numbers count from 1.",
                                           "index", "vertex", kUSLuaLeaf);
}

void MOAIIndexBuffer::Reserve(size_t count) {
  USReserve(mIndices, count);
  USLuaRuntime::Get().AddMemoryPressure(count * sizeof(uint32_t));
  if (count == 0) ReleaseGpuCopy();
  mChanged = true;
}

void MOAIIndexBuffer::SetIndex(int64_t slot, uint32_t vertex) {
  USSlot(mIndices, slot) = vertex - 1;
  mChanged = true;
}

uint32_t MOAIIndexBuffer::Upload(size_t vertexCount) {
  MarkUsed();
  if (mChanged) {
    mHighestIndex = mIndices.empty() ? 0 : *std::max_element(mIndices.begin(), mIndices.end());
  }
  const auto highest = static_cast<uint32_t>(std::min<size_t>(mHighestIndex, vertexCount - 1));
  if (mBuffer && !mChanged && highest == mHighestUploaded) return mBuffer.Get();

  std::vector<uint32_t> clamped;
  if (highest < mHighestIndex) {
    clamped = mIndices;
    for (uint32_t& index : clamped) index = std::min(index, highest);
  }
  if (!mBuffer) mBuffer = tuff::GpuName(tuff::GpuKind::Buffer);
  tuff::FillBuffer(mBuffer.Get(), tuff::BufferUse::Indices,
                   std::as_bytes(std::span(clamped.empty() ? mIndices : clamped)));
  mHighestUploaded = highest;
  mChanged = false;
  return mBuffer.Get();
}

#include "moai/gfx/gl/QuadStore.h"

#include "moai/gfx/DrawChecksum.h"
#include "moai/gfx/gl/Gl.h"

namespace tuff {
namespace {

constexpr size_t kLeastStored = 1U << 12U;
constexpr size_t kMostInUse = 1U << 18U;
// So much room for each record in use keeps new generations rare.
constexpr size_t kRoomPerRecord = 3;

}  // namespace

uint32_t QuadStore::GetGeneration() {
  if (mCapacity != 0 && !mBuffer) StartGeneration();
  return mGeneration;
}

bool QuadStore::Admit(size_t count) {
  if (const uint32_t frame = GlContext::Get().GetFrame(); std::exchange(mFrame, frame) != frame)
    mUsedBefore = std::exchange(mUsedInFrame, 0);
  if (mUsedInFrame + count > kMostInUse) return false;
  mUsedInFrame += count;
  return true;
}

void QuadStore::StartGeneration() {
  ++mGeneration;
  mPending.clear();
  mUploaded = 0;
  mCapacity = std::max(kRoomPerRecord * std::max(mUsedInFrame, mUsedBefore), kLeastStored);
  if (!mBuffer) mBuffer = GpuName(GpuKind::Buffer);
  // A whole block must be bound, even at the last record.
  const size_t bytes = mCapacity * sizeof(QuadRecord) + GlContext::Get().GetBlockSize();
  Gl().BindBuffer(GL_UNIFORM_BUFFER, mBuffer.Get());
  Gl().BufferData(GL_UNIFORM_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_DYNAMIC_DRAW);
}

void QuadStore::Add(std::span<const QuadRecord> records) {
  if (auto* drawn = DrawChecksum::Find()) drawn->AddBytes(std::as_bytes(records));
  mPending.insert(mPending.end(), records.begin(), records.end());
}

uint32_t QuadStore::Upload() {
  if (mPending.empty()) return mBuffer.Get();
  const auto bytes = std::as_bytes(std::span(mPending));
  Gl().BindBuffer(GL_UNIFORM_BUFFER, mBuffer.Get());
  Gl().BufferSubData(GL_UNIFORM_BUFFER, static_cast<GLintptr>(mUploaded * sizeof(QuadRecord)),
                     std::ssize(bytes), bytes.data());
  mUploaded += mPending.size();
  if (mPending.size() > kLeastStored) mPending = std::vector<QuadRecord>();
  mPending.clear();
  return mBuffer.Get();
}

}  // namespace tuff

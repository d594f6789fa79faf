#include "moai/files/InputFile.h"

#include <algorithm>
#include <cerrno>
#include <cstdio>

namespace tuff {

Failure DataTooLarge() { return {EFBIG, "the data is larger than the limit of 1 GiB"}; }

size_t InputFile::Read(void* destination, size_t size) {
  size = std::min<uint64_t>(size, mLength - mCursor);
  size_t done = 0;
  while (done < size) {
    const Result<size_t> count =
        ReadAt(mCursor, static_cast<char*>(destination) + done, size - done);
    if (!count) {
      mStatus = count.GetFailure();
      break;
    }
    done += *count;
    mCursor += *count;
  }
  return done;
}

Result<std::string> InputFile::ReadToEnd() {
  if (mLength - mCursor > kMaxDataSize) return DataTooLarge();
  // The string grows in steps, because a damaged archive may claim any length.
  constexpr uint64_t kStep = 16U << 20U;
  std::string bytes;
  while (mCursor < mLength) {
    const size_t start = bytes.size();
    const size_t size = std::min(kStep, mLength - mCursor);
    bytes.resize(start + size);
    if (Read(bytes.data() + start, size) < size) return mStatus.GetFailure();
  }
  return bytes;
}

bool InputFile::Seek(int64_t offset, int origin) {
  const uint64_t start = origin == SEEK_END ? mLength : origin == SEEK_CUR ? mCursor : 0;
  const uint64_t target = start + static_cast<uint64_t>(offset);  // Wraps to huge if negative.
  if (target > mLength) return false;
  mCursor = target;
  return true;
}

}  // namespace tuff

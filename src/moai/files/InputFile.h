#pragma once

#include <cstdint>
#include <memory>

#include "moai/core/Result.h"

namespace tuff {

// The most bytes that are read or unpacked into one piece of memory.
constexpr uint64_t kMaxDataSize = uint64_t{1} << 30U;
TUFF_API Failure DataTooLarge();

// An open file on disk or in an archive. It needs no context, outlasts its mount, never throws, and
// may be used on any thread, by one thread at a time.
class TUFF_API InputFile {
 public:
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  virtual ~InputFile() = default;

  // Gives fewer bytes than asked only at the end or on failure.
  size_t Read(void* destination, size_t size);
  Result<std::string> ReadToEnd();
  // `origin` is SEEK_SET, SEEK_CUR or SEEK_END. Fails for a place outside the file.
  bool Seek(int64_t offset, int origin = 0);

  uint64_t GetCursor() const { return mCursor; }
  uint64_t GetLength() const { return mLength; }
  // Tells a short read that failed from one that met the end.
  const Status& GetStatus() const { return mStatus; }

 protected:
  explicit InputFile(uint64_t length) : mLength(length) {}

  // Reads at least one byte of a range that lies in the file.
  virtual Result<size_t> ReadAt(uint64_t offset, char* destination, size_t size) = 0;

 private:
  uint64_t mLength;
  uint64_t mCursor = 0;
  Status mStatus;
};

using InputFilePtr = std::unique_ptr<InputFile>;

}  // namespace tuff

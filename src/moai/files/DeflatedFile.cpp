#include "moai/files/DeflatedFile.h"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "moai/files/Crc32.h"

namespace tuff {
namespace {

// Deflate can only be read forwards. Once a reader has gone back, the decoder's state is saved at a
// few evenly spaced places, and later jumps resume from the nearest.
class DeflatedFile : public InputFile {
 public:
  DeflatedFile(InputFilePtr packed, uint64_t length, uint32_t crc)
      : InputFile(length),
        mPacked(std::move(packed)),
        mExpectedCrc(crc),
        mBlock(std::min(length, kBlockSize)) {}

 private:
  static constexpr uint64_t kBlockSize = 64U << 10U;
  static constexpr uint64_t kMaxCheckpoints = 10;

  // zlib's state points back at its z_stream, which therefore must not move.
  struct Decoder {
    Decoder() { inflateInit2(&stream, -MAX_WBITS); }
    Decoder(const Decoder& other) : crc(other.crc) {
      inflateCopy(&stream, const_cast<z_stream*>(&other.stream));
    }
    Decoder& operator=(const Decoder&) = delete;
    ~Decoder() { inflateEnd(&stream); }

    z_stream stream{};
    uint32_t crc = 0;
  };

  Result<size_t> ReadAt(uint64_t offset, char* destination, size_t size) override {
    if (offset < mBlockStart || offset >= mBlockEnd) Approach(offset);
    while (offset >= mBlockEnd) {
      if (const Status status = DecodeBlock(); !status) {
        mDecoder.reset();
        mBlockStart = mBlockEnd = 0;
        return status.GetFailure();
      }
    }
    size = std::min<uint64_t>(size, mBlockEnd - offset);
    std::memcpy(destination, mBlock.data() + (offset - mBlockStart), size);
    return size;
  }

  // Makes the decoder the nearest one that has not passed `offset`.
  void Approach(uint64_t offset) {
    const Decoder* nearest = nullptr;
    for (const auto& checkpoint : mCheckpoints) {
      if (checkpoint->stream.total_out <= offset) nearest = checkpoint.get();
    }
    const uint64_t resumeAt = nearest ? nearest->stream.total_out : 0;
    if (mDecoder && offset >= mBlockEnd && resumeAt <= mBlockEnd) return;
    mHasGoneBack = mHasGoneBack || offset < mBlockStart;
    mDecoder = nearest ? std::make_unique<Decoder>(*nearest) : std::make_unique<Decoder>();
    mDecoder->stream.avail_in = 0;
    mPacked->Seek(static_cast<int64_t>(mDecoder->stream.total_in));
    mBlockStart = mBlockEnd = mDecoder->stream.total_out;
  }

  Status DecodeBlock() {
    const uint64_t spacing = std::max(kBlockSize, GetLength() / kMaxCheckpoints);
    if (mHasGoneBack && mBlockEnd >= (mCheckpoints.size() + 1) * spacing) {
      mCheckpoints.push_back(std::make_unique<Decoder>(*mDecoder));
    }
    const auto size = static_cast<uInt>(std::min(kBlockSize, GetLength() - mBlockEnd));
    z_stream& stream = mDecoder->stream;
    stream.next_out = mBlock.data();
    stream.avail_out = size;
    while (stream.avail_out > 0) {
      if (stream.avail_in == 0) {
        stream.next_in = mInput.data();
        stream.avail_in = static_cast<uInt>(mPacked->Read(mInput.data(), mInput.size()));
      }
      const int outcome = inflate(&stream, Z_NO_FLUSH);
      if (outcome != Z_OK && stream.avail_out > 0) return Damaged();
    }
    mBlockStart = mBlockEnd;
    mBlockEnd += size;
    mDecoder->crc = Crc32(std::as_bytes(std::span(mBlock.data(), size)), mDecoder->crc);
    return mBlockEnd == GetLength() && mDecoder->crc != mExpectedCrc ? Damaged() : Status();
  }

  Status Damaged() const {
    if (!mPacked->GetStatus()) return mPacked->GetStatus();
    return Failure{EIO, "the archive entry is damaged"};
  }

  InputFilePtr mPacked;
  uint32_t mExpectedCrc;
  std::unique_ptr<Decoder> mDecoder;
  std::vector<std::unique_ptr<Decoder>> mCheckpoints;
  bool mHasGoneBack = false;
  std::array<Bytef, 16U << 10U> mInput{};
  std::vector<Bytef> mBlock;  // The bytes from mBlockStart to mBlockEnd, where the decoder is.
  uint64_t mBlockStart = 0;
  uint64_t mBlockEnd = 0;
};

}  // namespace

InputFilePtr OpenDeflated(InputFilePtr packed, uint64_t length, uint32_t crc) {
  return std::make_unique<DeflatedFile>(std::move(packed), length, crc);
}

}  // namespace tuff

#pragma once

#include <memory>
#include <string_view>

#include "moai/files/InputFile.h"

// Base64, hex and deflate. Safe on any thread.
namespace tuff {

constexpr int kDefaultDeflateLevel = 9;
constexpr int kRawDeflate = -15;  // Window bits, as zlib means them.

// Converts bytes that arrive in pieces.
class TUFF_API Codec {
 public:
  Codec() = default;
  Codec(const Codec&) = delete;
  Codec& operator=(const Codec&) = delete;
  virtual ~Codec() = default;

  // Appends to `output`, and returns how much of `input` it took: all, unless it is then done.
  virtual size_t Feed(std::string_view input, std::string& output) = 0;
  // There is no more input.
  virtual void Finish(std::string& output) = 0;

  // Whether it has finished, met the end of its data, or failed. It must then be left alone.
  bool IsDone() const { return mDone; }
  const Status& GetStatus() const { return mStatus; }

 protected:
  void End(Status status = {}) {
    mDone = true;
    mStatus = std::move(status);
  }

 private:
  Status mStatus;
  bool mDone = false;
};

TUFF_API std::unique_ptr<Codec> MakeBase64Encoder();
// Skips white space, ignores spare bits and needs no padding.
TUFF_API std::unique_ptr<Codec> MakeBase64Decoder();
// If zlib rejects a setting, the codec has failed from the start.
TUFF_API std::unique_ptr<Codec> MakeDeflater(int level, int windowBits);
TUFF_API std::unique_ptr<Codec> MakeInflater(int windowBits);

// After bad input, `bytes` is what came before it. Past the size limit, it is empty.
struct Converted {
  std::string bytes;
  Status status;
};

TUFF_API Converted Convert(Codec& codec, std::string_view input, size_t maxSize = kMaxDataSize);

TUFF_API Converted Base64Encode(std::string_view bytes);
TUFF_API Converted Base64Decode(std::string_view text);
TUFF_API Converted HexEncode(std::string_view bytes);
TUFF_API Converted HexDecode(std::string_view text);
TUFF_API Converted Deflate(std::string_view bytes, int level = kDefaultDeflateLevel,
                           int windowBits = kRawDeflate);
TUFF_API Converted Inflate(std::string_view bytes, int windowBits = kRawDeflate,
                           size_t maxSize = kMaxDataSize);

}  // namespace tuff

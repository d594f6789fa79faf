#include "driver/Fuzz.h"
#include "moai/core/Unicode.h"
#include "moai/files/Codec.h"

TUFF_FUZZ_TARGET(codecs) {
  using namespace tuff;
  using fuzz::Require;
  constexpr size_t kMaxInflated = 1U << 16U;
  Require(Base64Decode(bytes).bytes.size() <= bytes.size(), "base64 does not grow");
  Require(HexDecode(bytes).bytes.size() <= bytes.size(), "hex does not grow");
  Require(Inflate(bytes, kRawDeflate, kMaxInflated).bytes.size() <= kMaxInflated,
          "inflating keeps to its limit");
  Require(Base64Decode(Base64Encode(bytes).bytes).bytes == bytes, "base64 is undone");
  Require(HexDecode(HexEncode(bytes).bytes).bytes == bytes, "hex is undone");
  Require(Inflate(Deflate(bytes).bytes).bytes == bytes, "deflate is undone");
  Require(IsUtf8(DecodeText("\xff\xfe" + std::string(bytes)).text), "UTF-16 becomes UTF-8");
}

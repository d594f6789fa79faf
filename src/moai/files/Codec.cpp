#include "moai/files/Codec.h"

#include <fmt/core.h>
#include <tomcrypt.h>
#include <zlib.h>

#include <array>
#include <cerrno>
#include <charconv>

#undef byte  // This macro of libtomcrypt's would reach the other sources of a unity build.

namespace tuff {
namespace {

bool IsAsciiSpace(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

const unsigned char* AsUnsigned(const char* bytes) {
  return reinterpret_cast<const unsigned char*>(bytes);
}

// Makes room for `size` more bytes, and returns where they start.
unsigned char* Extend(std::string& output, size_t size) {
  output.resize(output.size() + size);
  return reinterpret_cast<unsigned char*>(output.data()) + output.size() - size;
}

class Base64Encoder : public Codec {
 public:
  size_t Feed(std::string_view input, std::string& output) override {
    mWaiting += input;
    Encode(mWaiting.size() / 3 * 3, output);
    return input.size();
  }

  void Finish(std::string& output) override {
    Encode(mWaiting.size(), output);
    End();
  }

 private:
  void Encode(size_t size, std::string& output) {
    unsigned long room = (size + 2) / 3 * 4 + 1;
    base64_encode(AsUnsigned(mWaiting.data()), size, Extend(output, room), &room);
    output.pop_back();  // The library ends the text with a zero byte.
    mWaiting.erase(0, size);
  }

  std::string mWaiting;
};

class Base64Decoder : public Codec {
 public:
  size_t Feed(std::string_view input, std::string& output) override {
    for (size_t position = 0; position < input.size(); ++position) {
      const char c = input[position];
      if (IsAsciiSpace(c)) continue;
      if (c == '=') {
        ++mPadding;
        if (mDigits.size() % 4 != 0 && (mDigits.size() + mPadding) % 4 != 0) continue;
        Finish(output);
        return position + 1;
      }
      if (mPadding > 0 || !IsDigit(c)) {
        Finish(output);
        End(Failure{EILSEQ, fmt::format("byte 0x{:02x} does not belong in base64", c & 0xFF)});
        return position;
      }
      mDigits += c;
    }
    Decode(mDigits.size() / 4 * 4, output);
    return input.size();
  }

  void Finish(std::string& output) override {
    const size_t missing = (4 - mDigits.size() % 4) % 4;
    mDigits.append(missing, 'A');
    Decode(mDigits.size(), output);
    output.resize(output.size() - missing);
    End(missing == 3 ? Failure{EILSEQ, "the base64 data ends early"} : Status());
  }

 private:
  static bool IsDigit(char c) {
    return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '+' ||
           c == '/';
  }

  void Decode(size_t count, std::string& output) {
    if (count == 0) return;
    unsigned long room = count / 4 * 3;
    base64_decode(AsUnsigned(mDigits.data()), count, Extend(output, room), &room);
    mDigits.erase(0, count);
  }

  std::string mDigits;
  size_t mPadding = 0;
};

class ZlibCodec : public Codec {
 public:
  ZlibCodec(int level, int windowBits) : mStep(deflate), mRelease(deflateEnd) {
    constexpr int kMemoryLevel = 8;
    if (deflateInit2(&mStream, level, Z_DEFLATED, windowBits, kMemoryLevel, Z_DEFAULT_STRATEGY) !=
        Z_OK) {
      End(Failure{EINVAL,
                  fmt::format("zlib has no level {} with window bits {}", level, windowBits)});
    }
  }

  explicit ZlibCodec(int windowBits) : mStep(inflate), mRelease(inflateEnd) {
    constexpr int kLargest = 47;  // zlib does not check values far out of range.
    if (windowBits < kRawDeflate || windowBits > kLargest ||
        inflateInit2(&mStream, windowBits) != Z_OK) {
      End(Failure{EINVAL, fmt::format("zlib has no window bits {}", windowBits)});
    }
  }

  ~ZlibCodec() override { mRelease(&mStream); }

  size_t Feed(std::string_view input, std::string& output) override {
    Run(input, Z_NO_FLUSH, output);
    return input.size() - mStream.avail_in;
  }

  void Finish(std::string& output) override {
    Run({}, Z_FINISH, output);
    if (!IsDone()) End(Failure{EILSEQ, "the deflated data ends early"});
  }

 private:
  void Run(std::string_view input, int flush, std::string& output) {
    mStream.next_in = const_cast<Bytef*>(AsUnsigned(input.data()));
    mStream.avail_in = static_cast<uInt>(input.size());
    do {
      mStream.next_out = mBlock.data();
      mStream.avail_out = static_cast<uInt>(mBlock.size());
      const int outcome = mStep(&mStream, flush);
      output.append(reinterpret_cast<char*>(mBlock.data()), mBlock.size() - mStream.avail_out);
      if (outcome == Z_STREAM_END) return End();
      if (outcome != Z_OK && outcome != Z_BUF_ERROR) {
        return End(Failure{EILSEQ, fmt::format("the deflated data is damaged ({})",
                                               mStream.msg ? mStream.msg : zError(outcome))});
      }
    } while (mStream.avail_out == 0);
  }

  int (*mStep)(z_streamp, int);
  int (*mRelease)(z_streamp);
  z_stream mStream{};
  std::array<Bytef, 16U << 10U> mBlock{};
};

// Appends to `output`, and leaves in `input` what follows the end of the data.
Status ConvertPart(Codec& codec, std::string_view& input, std::string& output, size_t maxSize) {
  // A piece inflates to at most a thousand times its size, which bounds the overshoot.
  constexpr size_t kPiece = 4096;
  while (!codec.IsDone()) {
    if (input.empty()) {
      codec.Finish(output);
    } else {
      input.remove_prefix(codec.Feed(input.substr(0, kPiece), output));
    }
    if (output.size() > maxSize) {
      output = std::string();
      return Failure{EFBIG, fmt::format("the result is larger than {} bytes", maxSize)};
    }
  }
  return codec.GetStatus();
}

}  // namespace

std::unique_ptr<Codec> MakeBase64Encoder() { return std::make_unique<Base64Encoder>(); }
std::unique_ptr<Codec> MakeBase64Decoder() { return std::make_unique<Base64Decoder>(); }

std::unique_ptr<Codec> MakeDeflater(int level, int windowBits) {
  return std::make_unique<ZlibCodec>(level, windowBits);
}

std::unique_ptr<Codec> MakeInflater(int windowBits) {
  return std::make_unique<ZlibCodec>(windowBits);
}

Converted Convert(Codec& codec, std::string_view input, size_t maxSize) {
  Converted result;
  result.status = ConvertPart(codec, input, result.bytes, maxSize);
  return result;
}

Converted Base64Encode(std::string_view bytes) { return Convert(*MakeBase64Encoder(), bytes); }

// Texts that were encoded one by one may have been joined, padding and all.
Converted Base64Decode(std::string_view text) {
  constexpr std::string_view kFiller("= \t\r\n\0", 6);
  Converted result;
  do {
    result.status = ConvertPart(*MakeBase64Decoder(), text, result.bytes, kMaxDataSize);
    text.remove_prefix(std::min(text.find_first_not_of(kFiller), text.size()));
  } while (result.status && !text.empty());
  return result;
}

Converted HexEncode(std::string_view bytes) {
  if (bytes.size() > kMaxDataSize / 2) return {{}, DataTooLarge()};
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text;
  text.reserve(bytes.size() * 2);
  for (const char byte : bytes) {
    text += kDigits[(byte & 0xF0U) >> 4U];
    text += kDigits[byte & 0x0FU];
  }
  return {std::move(text), {}};
}

Converted HexDecode(std::string_view text) {
  std::string bytes;
  int high = -1;
  for (const char c : text) {
    if (IsAsciiSpace(c)) continue;
    uint8_t digit = 0;
    if (std::from_chars(&c, &c + 1, digit, 16).ec != std::errc()) {
      return {std::move(bytes),
              Failure{EILSEQ, fmt::format("byte 0x{:02x} is not a hex digit", c & 0xFF)}};
    }
    if (high >= 0) bytes += static_cast<char>(high * 16 + digit);
    high = high < 0 ? digit : -1;
  }
  return {std::move(bytes), high < 0 ? Status() : Failure{EILSEQ, "the hex data ends early"}};
}

Converted Deflate(std::string_view bytes, int level, int windowBits) {
  return Convert(*MakeDeflater(level, windowBits), bytes);
}

// A gzip file may be a series of members.
Converted Inflate(std::string_view bytes, int windowBits, size_t maxSize) {
  constexpr std::string_view kGzipMark = "\x1f\x8b";
  const bool isGzip = windowBits > MAX_WBITS && bytes.starts_with(kGzipMark);
  Converted result;
  do {
    result.status = ConvertPart(*MakeInflater(windowBits), bytes, result.bytes, maxSize);
  } while (result.status && isGzip && bytes.starts_with(kGzipMark));
  return result;
}

}  // namespace tuff

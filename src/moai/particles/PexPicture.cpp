#include "moai/particles/PexPicture.h"

#include <algorithm>
#include <cerrno>
#include <map>

#include "moai/files/Codec.h"
#include "moai/gfx/MOAITexture.h"
#include "moai/images/ImageCodecs.h"

namespace tuff {
namespace {

constexpr size_t kMaxPexPictureBytes = size_t{64} << 20U;

// Reads the TIFF that Particle Designer embeds: strips of uncompressed 8-bit samples. It refuses
// (see USRefuse) any other.
class PlainTiff {
 public:
  explicit PlainTiff(std::string_view bytes) : mBytes(bytes) {
    constexpr uint64_t kEntrySize = 12;
    const uint64_t directory = Read(4, 4);
    for (uint32_t i = 0; i < Read(directory, 2); ++i) {
      const uint64_t entry = directory + 2 + i * kEntrySize;
      mEntries[Read(entry, 2)] = entry;
    }
  }

  Bitmap Decode() const {
    constexpr uint32_t kGrey = 1;
    constexpr uint32_t kRgb = 2;
    const uint32_t kind = Get(PHOTOMETRIC, 0);
    const uint32_t colors = kind == kRgb ? 3 : 1;
    const uint32_t samples = Get(SAMPLES, 1);
    if (Get(COMPRESSION, 1) != 1 || Get(BITS, 1) != 8 || Get(PLANAR, 1) != 1 ||
        (kind != kGrey && kind != kRgb) || (samples != colors && samples != colors + 1) ||
        !mEntries.contains(STRIP_OFFSETS)) {
      USRefuse<"tiff.unsupported", "only a TIFF of uncompressed 8-bit RGB or grey is supported">();
    }
    const uint64_t width = Get(WIDTH, 0);
    const uint64_t height = Get(HEIGHT, 0);
    if (width * height == 0 || width * height > mBytes.size() / samples) {
      USRefuse<"tiff.size", "the TIFF does not hold {} x {} pixels">(width, height);
    }
    const uint32_t rowsInStrip = std::max(Get(ROWS_IN_STRIP, UINT32_MAX), 1U);
    Bitmap bitmap(static_cast<int64_t>(width), static_cast<int64_t>(height));
    uint8_t* pixel = bitmap.GetData();
    for (uint32_t y = 0; y < height; ++y) {
      uint64_t at = Get(STRIP_OFFSETS, 0, y / rowsInStrip) + y % rowsInStrip * width * samples;
      for (uint32_t x = 0; x < width; ++x, at += samples) {
        for (uint32_t i = 0; i < 3; ++i) *pixel++ = static_cast<uint8_t>(Read(at + i % colors, 1));
        *pixel++ = static_cast<uint8_t>(samples > colors ? Read(at + colors, 1) : 255);
      }
    }
    constexpr uint32_t kPremultiplied = 1;
    if (Get(EXTRA_SAMPLES, 0) != kPremultiplied) bitmap.PremultiplyAlpha(true);
    return bitmap;
  }

 private:
  enum Tag : uint16_t {
    WIDTH = 256,
    HEIGHT = 257,
    BITS = 258,
    COMPRESSION = 259,
    PHOTOMETRIC = 262,
    STRIP_OFFSETS = 273,
    SAMPLES = 277,
    ROWS_IN_STRIP = 278,
    PLANAR = 284,
    EXTRA_SAMPLES = 338,
  };

  uint32_t Read(uint64_t offset, uint32_t size) const {
    if (offset + size > mBytes.size()) USRefuse<"tiff.endsEarly", "the TIFF data ends early">();
    uint32_t number = 0;
    for (uint32_t i = 0; i < size; ++i) {
      const auto at = static_cast<size_t>(offset + (mBytes[0] == 'M' ? i : size - 1 - i));
      number = number << 8U | static_cast<uint8_t>(mBytes[at]);
    }
    return number;
  }

  // A tag's values are in its entry if they fit, or else where that points.
  uint32_t Get(Tag tag, uint32_t fallback, uint64_t index = 0) const {
    const auto found = mEntries.find(tag);
    if (found == mEntries.end()) return fallback;
    const uint64_t entry = found->second;
    constexpr uint32_t kShortType = 3;
    const uint32_t size = Read(entry + 2, 2) == kShortType ? 2 : 4;
    const uint64_t count = Read(entry + 4, 4);
    if (index >= count) USRefuse<"tiff.tag", "the TIFF's tag {} has too few values">(found->first);
    return Read((count * size <= 4 ? entry + 8 : Read(entry + 8, 4)) + index * size, size);
  }

  std::string_view mBytes;
  std::map<uint32_t, uint64_t> mEntries;  // Where each tag's entry is.
};

}  // namespace

Result<Bitmap> DecodePexPicture(std::string_view base64) {
  Converted file = Base64Decode(base64);
  if (file.status && (file.bytes.starts_with("\x1f\x8b") || file.bytes.starts_with('\x78'))) {
    constexpr int kGzipOrZlib = 15 + 32;
    file = Inflate(file.bytes, kGzipOrZlib, kMaxPexPictureBytes);
  }
  if (!file.status) return file.status.GetFailure();
  if (file.bytes.starts_with("MM") || file.bytes.starts_with("II")) {
    try {
      return PlainTiff(file.bytes).Decode();
    } catch (const USLuaRefusal& refusal) {
      return Failure{EINVAL, refusal.what()};
    }
  }
  DecodedImage image = DecodeImage(file.bytes, MOAITexture::kDefaultTransform);
  if (!image.error.empty()) return Failure{EINVAL, image.error};
  return std::move(image.bitmap);
}

}  // namespace tuff

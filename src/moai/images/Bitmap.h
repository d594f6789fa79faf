#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "platform/Export.h"

namespace tuff {

// The numbers are MOAIImage's COLOR_FMT_ constants. The 16-bit formats are native-endian words with
// red in the highest bits, as OpenGL's packed types are.
enum class ColorFormat : uint32_t { A8, RGB888, RGB565, RGBA5551, RGBA4444, RGBA8888 };

constexpr size_t BytesPerPixel(ColorFormat format) {
  constexpr size_t kSizes[] = {1, 3, 2, 2, 2, 4};
  return kSizes[static_cast<size_t>(format)];
}

// Pixels in memory, top row first, with no padding between rows. Colours are packed as
// R + 2^8 G + 2^16 B + 2^24 A, whatever the format. It needs no context, so any thread may use one.
class TUFF_API Bitmap {
 public:
  // Flags for Transform and for loading; they add up.
  static constexpr uint32_t kPowTwo = 1;
  static constexpr uint32_t kQuantize = 2;
  static constexpr uint32_t kTrueColor = 4;  // Palettes are always expanded, so it changes nothing.
  static constexpr uint32_t kPremultiplyAlpha = 8;
  // Textures add it, so that premultiplying leaves opaque pixels as they are.
  static constexpr uint32_t kExactAlpha = 1U << 16U;

  Bitmap() = default;
  // Filled with zero. Refuses (see USRefuse) a size that is negative or past the limit.
  Bitmap(int64_t width, int64_t height, ColorFormat format = ColorFormat::RGBA8888);
  Bitmap(const Bitmap&) = default;
  Bitmap& operator=(const Bitmap&) = default;
  // The source becomes 0 x 0.
  Bitmap(Bitmap&& other) noexcept { *this = std::move(other); }
  Bitmap& operator=(Bitmap&& other) noexcept;
  ~Bitmap() = default;

  int GetWidth() const { return mWidth; }
  int GetHeight() const { return mHeight; }
  ColorFormat GetFormat() const { return mFormat; }
  // True for A8 pixels that came from a grey file. They are shades of grey when drawn or converted
  // to colours, and coverage only as a font's page.
  bool IsGrey() const { return mIsGrey; }
  void SetGrey(bool isGrey) { mIsGrey = isGrey && mFormat == ColorFormat::A8; }
  bool IsEmpty() const { return mBytes.empty(); }
  bool Contains(int64_t x, int64_t y) const {
    return x >= 0 && x < mWidth && y >= 0 && y < mHeight;
  }

  size_t GetByteCount() const { return mBytes.size(); }
  size_t GetRowSize() const { return static_cast<size_t>(mWidth) * BytesPerPixel(mFormat); }
  const uint8_t* GetData() const { return mBytes.data(); }
  uint8_t* GetData() { return mBytes.data(); }
  // The pixel must exist.
  const uint8_t* GetAddress(int64_t x, int64_t y) const { return GetData() + GetOffset(x, y); }
  uint8_t* GetAddress(int64_t x, int64_t y) { return GetData() + GetOffset(x, y); }

  // Outside, reads give a zero pixel of the format and writes are skipped.
  uint32_t GetColor(int64_t x, int64_t y) const;
  void SetColor(int64_t x, int64_t y, uint32_t color);

  Bitmap Converted(ColorFormat format) const;
  Bitmap PaddedToPowerOfTwo() const;
  void FlipVertically();
  // Unless exact, it rounds down as Moai does, so opaque white becomes 254.
  void PremultiplyAlpha(bool exact = false);
  // Quantizes, premultiplies and pads, as the flags ask.
  void Transform(uint32_t flags);

  bool operator==(const Bitmap&) const = default;

 private:
  size_t GetOffset(int64_t x, int64_t y) const {
    return static_cast<size_t>(y * mWidth + x) * BytesPerPixel(mFormat);
  }

  int mWidth = 0;
  int mHeight = 0;
  ColorFormat mFormat = ColorFormat::RGBA8888;
  bool mIsGrey = false;
  std::vector<uint8_t> mBytes;
};

}  // namespace tuff

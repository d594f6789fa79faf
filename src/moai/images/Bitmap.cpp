#include "moai/images/Bitmap.h"

#include <algorithm>
#include <bit>

#include "moai/images/BitmapOps.h"
#include "moai/images/PixelFormats.h"
#include "uslua/USLuaLimits.h"

namespace tuff {

Bitmap::Bitmap(int64_t width, int64_t height, ColorFormat format) : mFormat(format) {
  if (format > ColorFormat::RGBA8888) {
    USRefuse<"image.format", "{} is not a colour format">(static_cast<uint32_t>(format));
  }
  const double pixels = static_cast<double>(width) * static_cast<double>(height);
  if (width < 0 || height < 0 || static_cast<double>(std::max(width, height)) > kUSMaxAllocation ||
      pixels * static_cast<double>(BytesPerPixel(format)) > kUSMaxAllocation) {
    USRefuse<"image.tooLarge", "an image of {} x {} is not within the limit of 1 GiB">(width,
                                                                                       height);
  }
  mWidth = static_cast<int>(width);
  mHeight = static_cast<int>(height);
  mBytes.resize(GetRowSize() * static_cast<size_t>(height));
}

Bitmap& Bitmap::operator=(Bitmap&& other) noexcept {
  mWidth = std::exchange(other.mWidth, 0);
  mHeight = std::exchange(other.mHeight, 0);
  mFormat = other.mFormat;
  mIsGrey = other.mIsGrey;
  mBytes = std::exchange(other.mBytes, {});
  return *this;
}

uint32_t Bitmap::GetColor(int64_t x, int64_t y) const {
  static constexpr uint8_t kZeroPixel[4] = {};
  return ReadPixel(mFormat, Contains(x, y) ? GetAddress(x, y) : kZeroPixel);
}

void Bitmap::SetColor(int64_t x, int64_t y, uint32_t color) {
  if (Contains(x, y)) WritePixel(mFormat, GetAddress(x, y), color);
}

Bitmap Bitmap::Converted(ColorFormat format) const {
  if (format == mFormat) return *this;
  Bitmap result(mWidth, mHeight, format);
  uint8_t* target = result.GetData();
  ForEachPixel(*this, [&target, format, from = mFormat, isGrey = mIsGrey](const uint8_t* pixel) {
    WritePixel(format, target,
               isGrey ? ColorFromBytes(*pixel, *pixel, *pixel, 255) : ReadPixel(from, pixel));
    target += BytesPerPixel(format);
  });
  return result;
}

Bitmap Bitmap::PaddedToPowerOfTwo() const {
  if (IsEmpty()) return *this;
  return Cropped(*this, {0, 0, std::bit_ceil(static_cast<uint32_t>(mWidth)),
                         std::bit_ceil(static_cast<uint32_t>(mHeight))});
}

void Bitmap::FlipVertically() {
  if (IsEmpty()) return;
  for (int top = 0, bottom = mHeight - 1; top < bottom; ++top, --bottom) {
    std::swap_ranges(GetAddress(0, top), GetAddress(0, top + 1), GetAddress(0, bottom));
  }
}

void Bitmap::PremultiplyAlpha(bool exact) {
  const auto multiply = [exact](uint32_t channel, uint32_t alpha) {
    return exact ? (channel * alpha + 127) / 255 : channel * alpha / 256;
  };
  if (mFormat == ColorFormat::RGBA8888) {
    ForEachPixel(*this, [multiply](uint8_t* pixel) {
      const uint32_t alpha = pixel[3];
      for (int i = 0; i < 3; ++i) pixel[i] = static_cast<uint8_t>(multiply(pixel[i], alpha));
    });
  } else if (mFormat == ColorFormat::RGBA4444 || mFormat == ColorFormat::RGBA5551) {
    ForEachPixel(*this, [multiply, format = mFormat](uint8_t* pixel) {
      const uint32_t color = ReadPixel(format, pixel);
      const uint32_t alpha = ColorChannel(color, 3);
      const auto scaled = [&](uint32_t channel) {
        return multiply(ColorChannel(color, channel), alpha);
      };
      WritePixel(format, pixel, ColorFromBytes(scaled(0), scaled(1), scaled(2), alpha));
    });
  }
}

void Bitmap::Transform(uint32_t flags) {
  const bool premultiplies = (flags & kPremultiplyAlpha) != 0;
  const bool exact = (flags & kExactAlpha) != 0;
  // A quantized alpha reads back as at most 240, which would darken opaque pixels.
  if (premultiplies && exact) PremultiplyAlpha(true);
  if ((flags & kQuantize) != 0) {
    if (mFormat == ColorFormat::RGB888) *this = Converted(ColorFormat::RGB565);
    if (mFormat == ColorFormat::RGBA8888) *this = Converted(ColorFormat::RGBA4444);
  }
  if (premultiplies && !exact) PremultiplyAlpha();
  if ((flags & kPowTwo) != 0) *this = PaddedToPowerOfTwo();
}

}  // namespace tuff

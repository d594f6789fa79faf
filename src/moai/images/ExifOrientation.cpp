#include "moai/images/ExifOrientation.h"

#include <cstring>

namespace tuff {
namespace {

constexpr uint32_t kExifUpright = 1;

// Exif is a TIFF file, and its first directory has the orientation.
uint32_t ReadOrientation(std::string_view tiff) {
  constexpr uint32_t kOrientationTag = 0x112;
  constexpr size_t kEntrySize = 12;
  const bool isBigEndian = tiff.starts_with("MM");
  const auto read = [&](uint64_t offset, size_t size) {
    uint32_t number = 0;
    for (size_t i = 0; i < size && offset + size <= tiff.size(); ++i) {
      number = number << 8U | static_cast<uint8_t>(tiff[offset + (isBigEndian ? i : size - 1 - i)]);
    }
    return number;
  };
  const uint64_t directory = read(4, 4);
  for (size_t i = 0; i < read(directory, 2); ++i) {
    const uint64_t entry = directory + 2 + i * kEntrySize;
    if (read(entry, 2) == kOrientationTag) return read(entry + 8, 2);
  }
  return kExifUpright;
}

}  // namespace

void ApplyExifOrientation(std::string_view exif, Bitmap& bitmap) {
  constexpr std::string_view kSignature("Exif\0\0", 6);
  if (!exif.starts_with(kSignature)) return;
  const uint32_t orientation = ReadOrientation(exif.substr(kSignature.size()));
  if (orientation <= kExifUpright || orientation > 8) return;

  // From 5 on, stored rows are shown as columns. In each four, the first stored pixel is shown at
  // the top left, top right, bottom right and bottom left.
  const bool transposes = orientation >= 5;
  const uint32_t corner = (orientation - 1) % 4;
  const int width = transposes ? bitmap.GetHeight() : bitmap.GetWidth();
  const int height = transposes ? bitmap.GetWidth() : bitmap.GetHeight();
  Bitmap shown(width, height, bitmap.GetFormat());
  for (int y = 0; y < height; ++y) {
    const int down = corner >= 2 ? height - 1 - y : y;
    for (int x = 0; x < width; ++x) {
      const int across = corner == 1 || corner == 2 ? width - 1 - x : x;
      std::memcpy(shown.GetAddress(x, y),
                  transposes ? bitmap.GetAddress(down, across) : bitmap.GetAddress(across, down),
                  BytesPerPixel(bitmap.GetFormat()));
    }
  }
  bitmap = std::move(shown);
}

}  // namespace tuff

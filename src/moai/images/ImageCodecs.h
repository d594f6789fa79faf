#pragma once

#include <string>
#include <string_view>

#include "moai/images/Bitmap.h"

// Image files as bytes. These need no context, so any thread may call them.
namespace tuff {

struct DecodedImage {
  Bitmap bitmap;      // 0 x 0 on failure.
  std::string error;  // A reason such as "the PNG data ends early"; empty on success.
};

// Decodes a PNG or JPEG, recognised by its content. `transform` is a sum of Bitmap's flags.
TUFF_API DecodedImage DecodeImage(std::string_view bytes, uint32_t transform = 0);

// Encodes the stored bytes as 8-bit grey, RGB or RGBA. Refuses (see USRefuse) an empty bitmap.
TUFF_API std::string EncodePng(const Bitmap& bitmap);

// Each of these decodes one format, and refuses what it cannot read.
TUFF_API Bitmap DecodePng(std::string_view bytes);
TUFF_API Bitmap DecodeJpeg(std::string_view bytes);

}  // namespace tuff

#pragma once

#include <string_view>

#include "moai/core/Result.h"
#include "moai/images/Bitmap.h"

namespace tuff {

// Decodes the picture that a .pex file holds as base64: a PNG, a JPEG or an uncompressed TIFF,
// usually in gzip. The result is premultiplied.
Result<Bitmap> DecodePexPicture(std::string_view base64);

}  // namespace tuff

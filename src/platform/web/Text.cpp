#include "platform/Text.h"

#include <cstdlib>

// This is in Text.js. The result is from malloc, or null if the encoding is unknown.
extern "C" char* TuffDecodeText(const char* bytes, size_t size, const char* encoding,
                                size_t* textSize, bool* isWhole);

namespace tuff::platform {

std::optional<Utf8Conversion> ConvertToUtf8(std::string_view bytes, const std::string& encoding) {
  Utf8Conversion conversion;
  size_t size = 0;
  char* text =
      TuffDecodeText(bytes.data(), bytes.size(), encoding.c_str(), &size, &conversion.isWhole);
  if (!text) return std::nullopt;
  conversion.text.assign(text, size);
  std::free(text);
  return conversion;
}

}  // namespace tuff::platform

#include "platform/Text.h"

#include <iconv.h>
#include <strings.h>

#include <array>
#include <cerrno>
#include <cstdint>

namespace tuff::platform {

std::optional<Utf8Conversion> ConvertToUtf8(std::string_view bytes, const std::string& encoding) {
  // To iconv, an empty name means the locale's encoding, and a slash starts its own options.
  if (encoding.empty() || encoding.find('/') != std::string::npos) return std::nullopt;
  // Windows and browsers mean code page 932 by this name. iconv's own has no backslash.
  const bool isCodePage932 = strcasecmp(encoding.c_str(), "Shift_JIS") == 0;
  iconv_t converter = iconv_open("UTF-8", isCodePage932 ? "CP932" : encoding.c_str());
  if (reinterpret_cast<intptr_t>(converter) == -1) return std::nullopt;

  Utf8Conversion conversion;
  char* input = const_cast<char*>(bytes.data());
  size_t inputLeft = bytes.size();
  const auto convertBlock = [&](char** source) {
    std::array<char, 16384> block;
    char* output = block.data();
    size_t outputLeft = block.size();
    const bool isFull =
        iconv(converter, source, &inputLeft, &output, &outputLeft) == SIZE_MAX && errno == E2BIG;
    conversion.text.append(block.data(), output);
    return isFull;
  };
  while (convertBlock(&input)) continue;
  convertBlock(nullptr);  // Flushes a letter that was held back in case an accent followed.
  iconv_close(converter);
  conversion.isWhole = inputLeft == 0;
  return conversion;
}

}  // namespace tuff::platform

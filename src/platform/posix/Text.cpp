#include "platform/Text.h"

#include <iconv.h>
#include <strings.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

namespace tuff::platform {
namespace {

// Windows and browsers mean code page 932 by these names. iconv's strict Shift JIS would turn each
// backslash into a yen sign.
bool IsShiftJis(const std::string& encoding) {
  constexpr std::array kNames{"Shift_JIS", "Shift-JIS", "SJIS", "x-sjis", "MS_Kanji", "csShiftJIS"};
  return std::ranges::any_of(
      kNames, [&](const char* name) { return strcasecmp(encoding.c_str(), name) == 0; });
}

}  // namespace

std::optional<Utf8Conversion> ConvertToUtf8(std::string_view bytes, const std::string& encoding) {
  // To iconv, an empty name means the locale's encoding, and a slash starts its own options.
  if (encoding.empty() || encoding.find('/') != std::string::npos) return std::nullopt;
  iconv_t converter = iconv_open("UTF-8", IsShiftJis(encoding) ? "CP932" : encoding.c_str());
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

#include "moai/core/Unicode.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <tuple>

namespace tuff {
namespace {

// Stops at the first unit that is not valid.
Status ConvertUtf16(std::string& bytes) {
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  if (reinterpret_cast<intptr_t>(converter) == -1) return Failure::FromCode(errno);
  std::string text(bytes.size() / 2 * 3, '\0');
  char* input = bytes.data();
  char* output = text.data();
  size_t inputLeft = bytes.size();
  size_t outputLeft = text.size();
  iconv(converter, &input, &inputLeft, &output, &outputLeft);
  iconv_close(converter);
  text.resize(text.size() - outputLeft);
  bytes = std::move(text);
  if (inputLeft == 0) return {};
  return Failure{EILSEQ, "its UTF-16 text is damaged or cut short in line " +
                             std::to_string(std::count(bytes.begin(), bytes.end(), '\n') + 1)};
}

Status DecodeInPlace(std::string& bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return ConvertUtf16(bytes);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  return {};
}

// 0 unless the text starts with one.
char32_t ReadSurrogate(std::string_view text) {
  if (text.size() < 3 || text[0] != '\xED' || (text[1] & 0xE0) != 0xA0 || (text[2] & 0xC0) != 0x80)
    return 0;
  return 0xD000U | (text[1] & 0x3FU) << 6U | (text[2] & 0x3FU);
}

}  // namespace

std::string JoinSurrogates(std::string_view text) {
  constexpr char32_t kFirstHigh = 0xD800;
  constexpr char32_t kFirstLow = 0xDC00;
  std::string joined;
  while (!text.empty()) {
    const char32_t first = ReadSurrogate(text);
    const char32_t second = first != 0 && first < kFirstLow ? ReadSurrogate(text.substr(3)) : 0;
    if (second >= kFirstLow) {
      AppendUtf8(joined, 0x10000 + ((first - kFirstHigh) << 10U) + (second - kFirstLow));
    } else if (first != 0) {
      AppendUtf8(joined, U'\uFFFD');
    } else {
      joined += text.front();
    }
    text.remove_prefix(second >= kFirstLow ? 6 : first != 0 ? 3 : 1);
  }
  return joined;
}

Utf8Character ReadUtf8(std::string_view text) {
  if (text.empty()) return {};
  const auto lead = static_cast<uint8_t>(text.front());
  const auto size = static_cast<size_t>(std::countl_one(lead));
  if (size == 0) return {lead, 1};
  if (size == 1 || size > 4 || size > text.size()) return {};
  char32_t code = lead & (0x7FU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if ((byte & 0xC0) != 0x80) return {};
    code = code << 6U | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 3> kSmallest{0x80, 0x800, 0x10000};
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < kSmallest[size - 2] || code > 0x10FFFF || surrogate) return {};
  return {code, size};
}

void AppendUtf8(std::string& text, char32_t code) {
  const unsigned trailing = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> kLead{0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(kLead[trailing] | code >> (6 * trailing));
  for (unsigned left = trailing; left > 0; --left) {
    text += static_cast<char>(0x80U | (code >> (6 * (left - 1)) & 0x3FU));
  }
}

bool IsUtf8(std::string_view text) {
  while (!text.empty()) {
    const size_t size = ReadUtf8(text).size;
    if (size == 0) return false;
    text.remove_prefix(size);
  }
  return true;
}

Result<std::string> DecodeWholeText(std::string bytes) {
  if (const Status decoded = DecodeInPlace(bytes); !decoded) return decoded.GetFailure();
  return bytes;
}

std::string DecodeText(std::string bytes) {
  std::ignore = DecodeInPlace(bytes);
  return bytes;
}

}  // namespace tuff

#include "moai/core/Parsing.h"

#include <fast_float/fast_float.h>

#include <charconv>

namespace tuff {
namespace {

template <class Real>
bool ParseWholeReal(std::string_view text, Real& number) {
  const char* end = text.data() + text.size();
  const auto read = fast_float::from_chars(text.data(), end, number);
  return read.ec == std::errc() && read.ptr == end;
}

}  // namespace

bool ParseReal(std::string_view text, float& number) { return ParseWholeReal(text, number); }
bool ParseReal(std::string_view text, double& number) { return ParseWholeReal(text, number); }

std::optional<uint32_t> ParseColorDigits(std::string_view digits) {
  const size_t width = digits.size() > 4 ? 2 : 1;
  if (digits.size() != 3 * width && digits.size() != 4 * width) return std::nullopt;
  uint32_t packed = digits.size() == 3 * width ? 0xff000000 : 0;
  for (unsigned shift = 0; !digits.empty(); shift += 8, digits.remove_prefix(width)) {
    uint32_t level = 0;
    const char* end = digits.data() + width;
    if (std::from_chars(digits.data(), end, level, 16).ptr != end) return std::nullopt;
    packed |= (width == 1 ? level * 0x11 : level) << shift;
  }
  return packed;
}

}  // namespace tuff

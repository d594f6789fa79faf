#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tuff::platform {

struct Utf8Conversion {
  std::string text;  // Ends in the line of the first byte that is not valid in the encoding.
  bool isWhole = false;
};

// `encoding` is an IANA name, such as "UTF-16LE" or "windows-1251". Returns nothing if the system
// does not know it.
std::optional<Utf8Conversion> ConvertToUtf8(std::string_view bytes, const std::string& encoding);

}  // namespace tuff::platform

#include "moai/tools/debugger/FileUris.h"

#include <fmt/core.h>

#include <charconv>
#include <cstdint>

#include "platform/Paths.h"

namespace tuff {

std::string PathOfFileUri(std::string_view uri) {
  constexpr std::string_view kScheme = "file://";
  constexpr std::string_view kOwnHost = "localhost/";
  if (!uri.starts_with(kScheme)) return std::string(uri);
  uri.remove_prefix(kScheme.size());
  if (uri.starts_with(kOwnHost)) uri.remove_prefix(kOwnHost.size() - 1);

  std::string path = uri.starts_with('/') ? "" : "//";  // Another host has a network share.
  while (!uri.empty()) {
    uint8_t byte = 0;
    const bool isEscape =
        uri.size() >= 3 && uri[0] == '%' &&
        std::from_chars(uri.data() + 1, uri.data() + 3, byte, 16).ptr == uri.data() + 3;
    path += isEscape ? static_cast<char>(byte) : uri[0];
    uri.remove_prefix(isEscape ? 3 : 1);
  }
  return platform::DriveOf(std::string_view(path).substr(1)).empty() ? path : path.substr(1);
}

std::string FileUriOfPath(std::string_view absolutePath) {
  constexpr std::string_view kUnescaped =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/:";
  std::string uri = absolutePath.starts_with("//")  ? "file:"
                    : absolutePath.starts_with('/') ? "file://"
                                                    : "file:///";
  for (const char letter : absolutePath) {
    uri += kUnescaped.find(letter) != std::string_view::npos
               ? std::string(1, letter)
               : fmt::format("%{:02X}", static_cast<uint8_t>(letter));
  }
  return uri;
}

}  // namespace tuff

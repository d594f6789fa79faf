#pragma once

#include <filesystem>
#include <fstream>
#include <string_view>

#include "HostError.h"
#include "platform/Paths.h"

namespace tuff::host {

using platform::FromNative;
using platform::ToNative;

// Makes a path absolute, with no dots and no slash at its end.
inline std::filesystem::path GetPlainPath(std::string_view path) {
  const std::filesystem::path plain =
      (std::filesystem::current_path() / ToNative(path)).lexically_normal();
  return plain.has_filename() ? plain : plain.parent_path();
}

// Also creates any missing folders.
inline void WriteTextFile(const std::filesystem::path& path, std::string_view text) {
  create_directories(path.parent_path());
  std::ofstream file(path, std::ios::binary);
  if (!(file << text).flush()) throw HostError("cannot write {}", FromNative(path));
}

}  // namespace tuff::host

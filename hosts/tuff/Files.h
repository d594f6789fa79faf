#pragma once

#include <filesystem>
#include <fstream>
#include <string_view>

#include "HostError.h"

namespace tuff::host {

// Absolute, with no dots and no slash at its end.
inline std::filesystem::path GetPlainPath(const std::filesystem::path& path) {
  const std::filesystem::path plain = (std::filesystem::current_path() / path).lexically_normal();
  return plain.has_filename() ? plain : plain.parent_path();
}

// Makes missing folders.
inline void WriteTextFile(const std::filesystem::path& path, std::string_view text) {
  create_directories(path.parent_path());
  std::ofstream file(path, std::ios::binary);
  if (!(file << text).flush()) throw HostError("cannot write {}", path.string());
}

}  // namespace tuff::host

#pragma once

#include <filesystem>
#include <fstream>
#include <string_view>

#include "HostError.h"
#include "platform/Paths.h"

namespace tuff::host {

using platform::FromNative;
using platform::ToNative;

// As `folder / path`, which with MinGW would take a network share for a folder.
inline std::filesystem::path GetPathFrom(const std::filesystem::path& folder,
                                         std::string_view path) {
  return platform::DriveOf(path).empty() ? folder / ToNative(path) : ToNative(path);
}

// Makes a path absolute, with no dots and no slash at its end.
inline std::filesystem::path GetPlainPath(std::string_view path) {
  const std::string whole = FromNative(GetPathFrom(std::filesystem::current_path(), path));
  const std::string drive = platform::DriveOf(whole);
  const std::filesystem::path rest = ToNative(whole.substr(drive.size())).lexically_normal();
  return ToNative(drive + FromNative(rest.has_filename() ? rest : rest.parent_path()));
}

// Also creates any missing folders.
inline void WriteTextFile(const std::filesystem::path& path, std::string_view text) {
  create_directories(path.parent_path());
  std::ofstream file(path, std::ios::binary);
  if (!(file << text).flush()) throw HostError("cannot write {}", FromNative(path));
}

}  // namespace tuff::host

#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include "HostError.h"

namespace tuff::host {

// A kind of file that an option writes.
struct OutputKind {
  const char* name;
  std::string_view signature;
};

constexpr OutputKind kRecordingOutput{"a recording", "Tuff replay"};
constexpr OutputKind kScreenshotOutput{"a PNG", "\x89PNG"};
constexpr OutputKind kTraceOutput{"a trace", R"([{"pid")"};

// If the output's name is left out, the option takes the script's.
inline void RequireReplaceable(const std::filesystem::path& path, const OutputKind& kind) {
  std::error_code ignored;
  if (!is_regular_file(path, ignored)) return;
  std::string head(kind.signature.size(), '\0');
  std::ifstream file(path, std::ios::binary);
  head.resize(static_cast<size_t>(file.read(head.data(), std::ssize(head)).gcount()));
  if (!kind.signature.starts_with(head))
    throw HostError("{} is not {}, so it is not replaced", path.string(), kind.name);
}

}  // namespace tuff::host

#pragma once

#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include "Files.h"

namespace tuff::host {

// A kind of file that an option writes.
struct OutputKind {
  const char* name;
  std::string_view signature;
  bool isSignedAtEnd = false;
};

constexpr OutputKind kRecordingOutput{"a recording", "Tuff replay\t"};
constexpr OutputKind kTraceOutput{
    "a trace", R"([{"pid":1,"ph":"M","name":"process_name","args":{"name":"Tuff"}})"};
constexpr OutputKind kJunitOutput{"a report",
                                  "<?xml version=\"1.0\"?>\n<testsuites>\n\t<testsuite name="};
// An empty private chunk with its CRC, and then PNG's last chunk. The private one is marked unsafe
// to copy, so an editor drops it.
constexpr OutputKind kScreenshotOutput{
    "a screenshot", {"\0\0\0\0tuFF\xae\xbf\x4e\x4a\0\0\0\0IEND\xae\x42\x60\x82", 24}, true};

// An option replaces only its own earlier output. If the output's name is left out, for instance,
// the option takes the script's.
inline void RequireReplaceable(const std::filesystem::path& path, const OutputKind& kind) {
  std::error_code ignored;
  if (!is_regular_file(path, ignored) || is_empty(path, ignored)) return;
  std::string found(kind.signature.size(), '\0');
  std::ifstream file(path, std::ios::binary);
  if (kind.isSignedAtEnd) file.seekg(-std::ssize(found), std::ios::end);
  if (!file.read(found.data(), std::ssize(found)) || found != kind.signature)
    throw HostError("{} is not {} that tuff wrote, so it is not replaced", FromNative(path),
                    kind.name);
}

}  // namespace tuff::host

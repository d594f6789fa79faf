#include "moai/sim/ErrorReport.h"

#include <fmt/chrono.h>

#include "moai/files/Disk.h"
#include "moai/text/Characters.h"

namespace tuff {
namespace {

constexpr size_t kLongestErrorPart = 4096;
constexpr uintmax_t kLongestErrorLog = 256U << 10U;

std::string MakePrintable(std::string_view text) {
  std::string printable;
  size_t position = 0;
  while (position < text.size() && printable.size() < kLongestErrorPart) {
    const char32_t code = NextCharacter(text, position);
    const bool isControl =
        (code < ' ' && code != '\n' && code != '\t') || (code >= 0x7F && code < 0xA0);
    if (code != '\r') AppendUtf8(printable, isControl ? U'\uFFFD' : code);
  }
  if (position < text.size()) printable += fmt::format("… ({} more bytes)", text.size() - position);
  return printable;
}

}  // namespace

ErrorReport ErrorReport::Parse(std::string_view logged) {
  constexpr std::string_view kPrefix = "error: ";
  if (logged.starts_with(kPrefix)) logged.remove_prefix(kPrefix.size());
  if (logged.ends_with('\n')) logged.remove_suffix(1);
  const size_t end = logged.rfind("\nstack traceback:");
  if (end == std::string_view::npos) return {MakePrintable(logged), {}};
  return {MakePrintable(logged.substr(0, end)), MakePrintable(logged.substr(end + 1))};
}

Status ErrorReport::AppendTo(const std::string& path, const std::string& oldPath) const {
  const std::string entry =
      fmt::format("{:%Y-%m-%d %H:%M:%S} UTC\n{}\n\n", fmt::gmtime(std::time(nullptr)), Join());
  if (disk::StampOf(path).size + entry.size() > kLongestErrorLog) {
    if (Status moved = disk::StatusOf(platform::Rename(path, oldPath)); !moved) return moved;
  }
  return disk::WriteInPlace(path, entry, disk::Placement::Append);
}

}  // namespace tuff

#include "moai/resources/SlotFiles.h"

#include <fmt/core.h>

#include <algorithm>

#include "moai/core/Unicode.h"
#include "moai/files/Crc32.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/files/PortableNames.h"
#include "platform/Paths.h"

namespace tuff {
namespace {

constexpr std::string_view kSaveEnding = ".save";
// A coded name has a percent sign and the second of these in place of the first. That keeps the
// longest within 255 bytes.
constexpr std::string_view kUncoded = R"(<>:"|?*%)";
constexpr std::string_view kCoded = "lgcdpqs%";
constexpr size_t kChecksumLength = std::string_view("00000000-").size();

// The checksum tells apart names that differ in case, and a coded name from a plain one.
std::string CodeSlotName(std::string_view slot) {
  std::string coded = fmt::format("{:08x}-", Crc32(slot));
  for (const char letter : slot) {
    const size_t index = kUncoded.find(letter);
    coded +=
        index == std::string_view::npos ? std::string{letter} : std::string{'%', kCoded[index]};
  }
  return coded;
}

std::string DecodeSlotName(std::string_view stem) {
  std::string slot;
  for (size_t place = kChecksumLength; place < stem.size(); ++place) {
    const bool isEscape = stem[place] == '%' && place + 1 < stem.size();
    const size_t index = isEscape ? kCoded.find(stem[++place]) : std::string_view::npos;
    slot += index == std::string_view::npos ? stem[place] : kUncoded[index];
  }
  return CodeSlotName(slot) == stem ? slot : std::string(stem);
}

}  // namespace

bool IsSlotName(std::string_view name) {
  const auto isForbidden = [](unsigned char c) { return c < ' ' || c == '/' || c == '\\'; };
  return !name.empty() && name.size() <= kLongestSlotName && !name.starts_with('.') &&
         IsUtf8(name) && std::ranges::none_of(name, isForbidden);
}

std::string FindSlotFile(const std::string& folder, std::string_view slot) {
  FileSystem& files = FileSystem::Get();
  const std::string name = std::string(slot).append(kSaveEnding);
  std::string plain = JoinPath(folder, name);
  std::string coded = JoinPath(folder, CodeSlotName(slot)).append(kSaveEnding);
  if (DecodeSlotName(slot) != slot || platform::IsDevicePath(plain)) return coded;
  // A plain file that exists is the slot's, even if another system could not have it.
  const Location found = files.LocateQuietly(plain);
  if (found.kind != FileKind::Missing) return NameOf(found.path) == name ? plain : coded;
  return IsPortableName(name) && !files.IsFile(coded) ? plain : coded;
}

std::optional<std::string> SlotOfFile(std::string_view fileName) {
  if (!fileName.ends_with(kSaveEnding)) return std::nullopt;
  fileName.remove_suffix(kSaveEnding.size());
  std::string slot = DecodeSlotName(fileName);
  return IsSlotName(slot) ? std::optional(std::move(slot)) : std::nullopt;
}

}  // namespace tuff

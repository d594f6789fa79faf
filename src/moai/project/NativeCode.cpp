#include "moai/project/NativeCode.h"

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "moai/files/Path.h"
#include "platform/HeadersMark.h"
#include "platform/SystemName.h"

namespace tuff::native {

std::string Library::NameFile(std::string_view system) const {
  std::string file = name;
  if (!isPlugin) std::ranges::replace(file, '.', '/');
  return file + (system == kWindows ? ".dll" : ".so");
}

std::string Library::Describe() const {
  return fmt::format(R"(the {} "{}")", isPlugin ? "plug-in" : "native module", name);
}

std::vector<Library> ListLibraries(const ProjectSettings& settings) {
  std::vector<Library> libraries;
  libraries.reserve(settings.nativeModules.size() + settings.plugins.size());
  // Modules come first, as a plug-in may require one.
  for (const std::string& name : settings.nativeModules) libraries.push_back({name, false});
  for (const std::string& name : settings.plugins) libraries.push_back({name, true});
  return libraries;
}

std::string FolderFor(std::string_view system) { return JoinPath("native", system); }

std::string GetOwnSystem() { return FoldCase(platform::GetSystemName()); }

// The table of sections comes last in a 64-bit, little-endian ELF file.
Status CheckWhole(std::string_view path, std::string_view bytes) {
  constexpr size_t kHeaderSize = 64;
  if (!bytes.starts_with("\177ELF\2\1")) return {};
  const auto read = [&](size_t offset, size_t size) {
    uint64_t number = 0;
    std::memcpy(&number, bytes.data() + offset, size);
    return number;
  };
  if (bytes.size() >= kHeaderSize && read(0x28, 8) + read(0x3a, 2) * read(0x3c, 2) <= bytes.size())
    return {};
  return Failure{EINVAL, fmt::format("{} ends early; build or copy it again", path)};
}

Status CheckHeaders(std::string_view path, std::string_view bytes) {
  if (Status whole = CheckWhole(path, bytes); !whole) return whole;
  constexpr std::string_view kOwnMark = TUFF_HEADERS_MARK;
  constexpr std::string_view kStart = kOwnMark.substr(0, kOwnMark.find("Tuff "));
  constexpr size_t kLongestMark = 100;
  std::string_view builtFor = "an earlier Tuff";
  if (const size_t start = bytes.find(kStart); start != std::string_view::npos) {
    const std::string_view mark = bytes.substr(start, kLongestMark);
    if (mark.starts_with(kOwnMark)) return {};
    builtFor =
        mark.substr(0, mark.find_first_of(std::string_view("\0\n", 2))).substr(kStart.size());
  } else if (bytes.find("TuffGetPluginVersion") == std::string_view::npos) {
    return Failure{EINVAL, fmt::format("{} is not a plug-in: it has no TUFF_PLUGIN", path)};
  }
  return Failure{EINVAL, fmt::format("{} was built for {}, and this is {}; build it again", path,
                                     builtFor, kOwnMark.substr(kStart.size()))};
}

}  // namespace tuff::native

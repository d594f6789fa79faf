#include "moai/files/Path.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <optional>

#include "platform/Paths.h"

namespace tuff {
namespace {

constexpr std::string_view kSeparators = "/\\";

// Returns Unicode's normal form C, or nothing for a name that needs no change or is not UTF-8.
std::optional<std::string> ComposeAccents(std::string_view name) {
  constexpr unsigned char kLeadOfFirstAccent = 0xcc;
  if (std::ranges::all_of(name, [](unsigned char byte) { return byte < kLeadOfFirstAccent; }))
    return std::nullopt;
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()),
                                             std::ssize(name), &bytes, UTF8PROC_COMPOSE);
  const std::unique_ptr<void, decltype(&std::free)> owner(bytes, std::free);
  return size < 0 ? std::nullopt : std::optional(std::string(bytes, bytes + size));
}

}  // namespace

std::string CleanPath(std::string_view base, std::string_view path) {
  path = path.substr(0, path.find('\0'));  // The operating system would stop reading there.
  std::string clean = platform::DriveOf(path);
  if (!clean.empty()) {
    path.remove_prefix(clean.size());
  } else if (path.find_first_of(kSeparators) == 0 || IsRoot(base)) {
    clean = platform::DriveOf(base);
  } else {
    clean = base;
  }
  const size_t driveSize = platform::DriveOf(clean).size();
  for (const std::string_view name : SplitPath(path)) {
    if (name == "..") {
      if (clean.size() > driveSize) clean.erase(clean.rfind('/'));
    } else if (name != ".") {
      clean.append("/").append(name);
    }
  }
  if (clean.size() == driveSize) clean += '/';
  return clean;
}

std::string RelativePath(std::string_view base, std::string_view path) {
  if (platform::DriveOf(base) != platform::DriveOf(path)) return std::string(path);
  const std::vector<std::string_view> from = SplitPath(base);
  const std::vector<std::string_view> to = SplitPath(path);
  auto [up, down] = std::mismatch(from.begin(), from.end(), to.begin(), to.end());
  std::string relative;
  for (; up != from.end(); ++up) relative += "../";
  for (; down != to.end(); ++down) relative.append(*down).append("/");
  if (!relative.empty()) relative.pop_back();
  return relative;
}

bool IsWithin(std::string_view folder, std::string_view path) {
  return path.starts_with(folder) &&
         (path.size() == folder.size() || folder.ends_with('/') || path[folder.size()] == '/');
}

std::string_view RootOf(std::string_view path) {
  return path.substr(0, platform::DriveOf(path).size() + 1);
}

std::string JoinPath(std::string folder, std::string_view name) {
  if (!folder.empty() && folder.back() != '/') folder += '/';
  folder += name;
  return folder;
}

std::vector<std::string_view> SplitPath(std::string_view path) {
  std::vector<std::string_view> names;
  for (size_t start = 0; start < path.size();) {
    const size_t end = std::min(path.find_first_of(kSeparators, start), path.size());
    if (end > start) names.push_back(path.substr(start, end - start));
    start = end + 1;
  }
  return names;
}

std::string_view FolderOf(std::string_view path) {
  const size_t separator = path.find_last_of(kSeparators);
  if (separator == std::string_view::npos) return {};
  return path.substr(0, std::max(separator, RootOf(path).size()));
}

std::string_view NameOf(std::string_view path) {
  return path.substr(path.find_last_of(kSeparators) + 1);
}

std::string FoldCase(std::string_view name) {
  const std::optional<std::string> composed = ComposeAccents(name);
  if (composed) name = *composed;
  std::string folded;
  folded.reserve(name.size());
  while (!name.empty()) {
    const char byte = name.front();
    utf8proc_int32_t letter = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(
        reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &letter);
    if (size > 1) {
      // Going through the capital joins the small forms of one letter, such as Greek's two sigmas.
      std::array<utf8proc_uint8_t, 4> bytes{};
      letter = utf8proc_tolower(utf8proc_toupper(letter));
      folded.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(letter, bytes.data()));
    } else {
      folded += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
    name.remove_prefix(std::max<utf8proc_ssize_t>(size, 1));
  }
  return folded;
}

}  // namespace tuff

#include "moai/files/Path.h"

#include <algorithm>
#include <clocale>
#include <cwctype>

#include "moai/core/Unicode.h"

namespace tuff {
namespace {

constexpr std::string_view kSeparators = "/\\";

char32_t LowerCase(char32_t letter) {
  // A locale of our own, so that the host's choice does not change which file a game gets.
  static const locale_t kUnicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  return kUnicode ? towlower_l(towupper_l(letter, kUnicode), kUnicode) : letter;
}

}  // namespace

std::string CleanPath(std::string_view base, std::string_view path) {
  path = path.substr(0, path.find('\0'));  // Where the operating system would stop reading.
  const bool absolute = path.find_first_of(kSeparators) == 0;
  std::string clean(absolute || base == "/" ? "" : base);
  for (const std::string_view name : SplitPath(path)) {
    if (name == "..") {
      if (!clean.empty()) clean.erase(clean.rfind('/'));
    } else if (name != ".") {
      clean.append("/").append(name);
    }
  }
  return clean.empty() ? "/" : clean;
}

std::string RelativePath(std::string_view base, std::string_view path) {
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
         (path.size() == folder.size() || folder == "/" || path[folder.size()] == '/');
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
  return separator == 0 ? "/" : path.substr(0, separator);
}

std::string_view NameOf(std::string_view path) {
  return path.substr(path.find_last_of(kSeparators) + 1);
}

std::string FoldCase(std::string_view name) {
  std::string folded;
  folded.reserve(name.size());
  while (!name.empty()) {
    const Utf8Character next = ReadUtf8(name);
    if (next.size > 1) {
      AppendUtf8(folded, LowerCase(next.code));
    } else {
      const char byte = name.front();
      folded += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
    name.remove_prefix(std::max<size_t>(next.size, 1));
  }
  return folded;
}

}  // namespace tuff

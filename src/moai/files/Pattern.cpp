#include "moai/files/Pattern.h"

#include <algorithm>
#include <cerrno>
#include <span>

#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/files/Unicode.h"

namespace tuff {
namespace {

// A link that leads back up would otherwise be followed for ever.
constexpr size_t kDeepestSearch = 32;
constexpr size_t kMostEntriesSearched = 1'000'000;

// Only the last wildcard is ever retried, so the time is at most the product of the lengths.
template <class Items, class IsWildcard, class Fits>
bool MatchesSequence(const Items& pattern, const Items& items, IsWildcard isWildcard, Fits fits) {
  size_t next = 0;
  size_t item = 0;
  std::optional<std::pair<size_t, size_t>> retry;
  while (item < items.size()) {
    if (next < pattern.size() && isWildcard(pattern[next])) {
      retry = {++next, item};
    } else if (next < pattern.size() && fits(pattern[next], items[item])) {
      ++next;
      ++item;
    } else if (retry) {
      next = retry->first;
      item = ++retry->second;
    } else {
      return false;
    }
  }
  return std::all_of(pattern.begin() + static_cast<ptrdiff_t>(next), pattern.end(), isWildcard);
}

std::u32string ToFoldedCharacters(std::string_view name) {
  const std::string folded = FoldCase(name);
  std::u32string characters;
  for (std::string_view rest = folded; !rest.empty();) {
    const Utf8Character character = ReadUtf8(rest);
    characters += character.size != 0 ? character.code : static_cast<unsigned char>(rest[0]);
    rest.remove_prefix(std::max<size_t>(character.size, 1));
  }
  return characters;
}

bool MatchesName(std::string_view pattern, std::string_view name) {
  return MatchesSequence(
      ToFoldedCharacters(pattern), ToFoldedCharacters(name), [](char32_t c) { return c == '*'; },
      [](char32_t wanted, char32_t c) { return wanted == '?' || wanted == c; });
}

std::vector<std::string_view> SplitNames(std::string_view path) {
  std::vector<std::string_view> names = SplitPath(path);
  std::erase(names, ".");
  return names;
}

}  // namespace

bool MatchesPattern(std::string_view pattern, std::string_view path) {
  return MatchesSequence(
      SplitNames(pattern), SplitNames(path), [](std::string_view name) { return name == "**"; },
      MatchesName);
}

bool MatchesNameOrPath(std::string_view pattern, std::string_view path) {
  const bool isName = pattern.find_first_of("/\\") == std::string_view::npos;
  return MatchesPattern(pattern, isName ? NameOf(path) : path);
}

Result<std::vector<std::string>> FindFiles(std::string_view pattern) {
  FileSystem& files = FileSystem::Get();
  const size_t wildcard = pattern.find_first_of("*?");
  if (wildcard == std::string_view::npos) {
    if (!files.IsFile(pattern)) return Failure::FromCode(ENOENT);
    return std::vector{std::string(pattern)};
  }
  const size_t rootSize = pattern.find_last_of("/\\", wildcard) + 1;
  const std::string_view rest = pattern.substr(rootSize);
  const size_t depth =
      rest.find("**") == std::string_view::npos ? SplitNames(rest).size() : SIZE_MAX;

  std::vector<std::string> found;
  std::vector<std::pair<std::string, size_t>> folders{
      {std::string(pattern.substr(0, rootSize)), 1}};
  for (size_t searched = 0; !folders.empty();) {
    const auto [folder, level] = std::move(folders.back());
    folders.pop_back();
    const Result<std::vector<FolderEntry>> entries = files.List(folder.empty() ? "." : folder);
    if (!entries) return entries.GetFailure();
    searched += entries->size();
    if (level > kDeepestSearch || searched > kMostEntriesSearched) {
      return Failure{ELOOP, fmt::format("there are over {} files, or folders over {} deep",
                                        kMostEntriesSearched, kDeepestSearch)};
    }
    for (const FolderEntry& entry : *entries) {
      const std::string path = folder + entry.name;
      if (entry.name.starts_with('.')) continue;
      if (entry.kind == FileKind::Folder && level < depth)
        folders.emplace_back(path + '/', level + 1);
      if (entry.kind == FileKind::File && MatchesPattern(rest, path.substr(rootSize)))
        found.push_back(path);
    }
  }
  std::sort(found.begin(), found.end());
  return found;
}

}  // namespace tuff

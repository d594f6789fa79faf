#include "moai/files/Pattern.h"

#include <algorithm>
#include <cerrno>
#include <set>

#include "moai/core/Unicode.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"

namespace tuff {
namespace {

constexpr size_t kMostAlternatives = 256;
constexpr size_t kLongestPatternWithBraces = 4096;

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

bool MatchesName(const std::u32string& pattern, const std::u32string& name) {
  return MatchesSequence(
      pattern, name, [](char32_t c) { return c == '*'; },
      [](char32_t wanted, char32_t c) { return wanted == '?' || wanted == c; });
}

bool IsAnyFolders(const std::u32string& name) { return name == U"**"; }

std::vector<std::u32string> SplitNames(std::string_view path) {
  std::vector<std::u32string> names;
  for (const std::string_view name : SplitPath(path)) {
    if (name != ".") names.push_back(ToFoldedCharacters(name));
  }
  return names;
}

// Returns the positions of the first pair of braces that has commas, and of those commas.
std::vector<size_t> FindChoice(std::string_view pattern) {
  std::vector<size_t> first;
  std::vector<std::vector<size_t>> open;
  for (size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] == '{') open.emplace_back();
    if (open.empty() || std::string_view("{,}").find(pattern[at]) == std::string_view::npos)
      continue;
    std::vector<size_t>& marks = open.back();
    marks.push_back(at);
    if (pattern[at] != '}') continue;
    if (marks.size() > 2 && (first.empty() || marks.front() < first.front())) first = marks;
    open.pop_back();
  }
  return first;
}

// Braces in `pattern` are plain characters.
Result<std::vector<std::string>> FindFilesWithoutBraces(std::string_view pattern) {
  FileSystem& files = FileSystem::Get();
  const size_t wildcard = pattern.find_first_of("*?");
  if (wildcard == std::string_view::npos) {
    if (!files.IsFile(pattern)) return Failure::FromCode(ENOENT);
    return std::vector{std::string(pattern)};
  }
  const size_t rootSize = pattern.find_last_of("/\\", wildcard) + 1;
  const std::string_view rest = pattern.substr(rootSize);
  const std::vector<std::u32string> names = SplitNames(rest);
  const size_t depth = rest.find("**") == std::string_view::npos ? names.size() : SIZE_MAX;
  std::vector<std::string> found;
  std::vector<std::pair<std::string, size_t>> folders{
      {std::string(pattern.substr(0, rootSize)), 1}};
  for (size_t searched = 0; !folders.empty();) {
    const auto [folder, level] = std::move(folders.back());
    folders.pop_back();
    const Result<std::vector<FolderEntry>> entries = files.List(folder.empty() ? "." : folder);
    if (!entries) return entries.GetFailure();
    searched += entries->size();
    if (level > kDeepestSearch || searched > kMostEntriesSearched) return SearchTooLarge();
    for (const FolderEntry& entry : *entries) {
      const std::string path = folder + entry.name;
      if (entry.name.starts_with('.')) continue;
      if (entry.kind == FileKind::Folder && level < depth)
        folders.emplace_back(path + '/', level + 1);
      if (entry.kind == FileKind::File &&
          MatchesSequence(names, SplitNames(path.substr(rootSize)), IsAnyFolders, MatchesName)) {
        found.push_back(path);
      }
    }
  }
  return found;
}

}  // namespace

Failure SearchTooLarge() {
  return {ELOOP, fmt::format("there are over {} files, or folders over {} deep",
                             kMostEntriesSearched, kDeepestSearch)};
}

Result<std::vector<std::string>> ExpandBraces(std::string_view pattern) {
  const Failure tooMany{E2BIG, fmt::format("a pattern's braces may make {} choices of {} bytes",
                                           kMostAlternatives, kLongestPatternWithBraces)};
  std::vector<std::string> patterns{std::string(pattern)};
  for (size_t next = 0; next < patterns.size();) {
    const std::string text = patterns[next];
    const std::vector<size_t> marks = FindChoice(text);
    if (marks.empty()) {
      ++next;
      continue;
    }
    patterns.erase(patterns.begin() + static_cast<ptrdiff_t>(next));
    for (size_t index = 1; index < marks.size(); ++index) {
      if (patterns.size() == kMostAlternatives || text.size() > kLongestPatternWithBraces)
        return tooMany;
      const size_t start = marks[index - 1] + 1;
      patterns.push_back(text.substr(0, marks.front()) + text.substr(start, marks[index] - start) +
                         text.substr(marks.back() + 1));
    }
  }
  return patterns;
}

Pattern::Pattern(std::string_view text) {
  std::vector<std::string> alternatives = *ExpandBraces(text);
  // A file's name may have braces too.
  if (alternatives.size() != 1 || alternatives[0] != text) alternatives.emplace_back(text);
  for (const std::string& each : alternatives)
    mAlternatives.push_back({SplitNames(each), each.find_first_of("/\\") != std::string::npos});
}

bool Pattern::Matches(std::string_view path) const {
  const std::vector<std::u32string> names = SplitNames(path);
  return std::ranges::any_of(mAlternatives, [&](const Alternative& each) {
    return MatchesSequence(each.names, names, IsAnyFolders, MatchesName);
  });
}

bool Pattern::MatchesNameOrPath(std::string_view path) const {
  const std::vector<std::u32string> names = SplitNames(path);
  const std::vector<std::u32string> lastName = SplitNames(NameOf(path));
  return std::ranges::any_of(mAlternatives, [&](const Alternative& each) {
    return MatchesSequence(each.names, each.hasSlash ? names : lastName, IsAnyFolders, MatchesName);
  });
}

bool Pattern::ReachesInto(std::string_view folder) const {
  const std::vector<std::u32string> names = SplitNames(folder);
  return std::ranges::any_of(mAlternatives, [&](const Alternative& each) {
    for (size_t index = 0; each.hasSlash && index < each.names.size(); ++index) {
      if (index == names.size()) return true;
      // Wildcards pass over hidden folders.
      if (IsAnyFolders(each.names[index])) return !NameOf(folder).starts_with('.');
      if (!MatchesName(each.names[index], names[index])) break;
    }
    return false;
  });
}

Result<std::vector<std::string>> FindFiles(std::string_view pattern) {
  Result<std::vector<std::string>> alternatives = ExpandBraces(pattern);
  if (!alternatives) return alternatives;
  if (alternatives->front() != pattern) alternatives->emplace_back(pattern);
  std::set<std::string> found;
  bool hasSearched = false;
  for (const std::string& alternative : *alternatives) {
    Result<std::vector<std::string>> paths = FindFilesWithoutBraces(alternative);
    if (!paths && paths.GetFailure().code != ENOENT) return paths;
    found.insert(paths->begin(), paths->end());
    hasSearched = hasSearched || paths;
  }
  if (!hasSearched) return Failure::FromCode(ENOENT);
  return std::vector(found.begin(), found.end());
}

}  // namespace tuff

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "moai/core/Result.h"

// Patterns for paths. In a name, `*` is any text and `?` any one character; `**` alone is any
// number of folders; `{a,b}` is either. Letter case and the direction of slashes do not count.
namespace tuff {

// These limits end a search that a link to a parent folder would make endless.
constexpr size_t kDeepestSearch = 32;
constexpr size_t kMostEntriesSearched = 1'000'000;
Failure SearchTooLarge();

// Returns the patterns without braces that this one stands for. Fails if they would be too many.
Result<std::vector<std::string>> ExpandBraces(std::string_view pattern);

// A pattern that has been prepared for many paths.
class Pattern {
 public:
  explicit Pattern(std::string_view text);

  bool Matches(std::string_view path) const;
  // A pattern without a slash is compared with the path's last name alone.
  bool MatchesNameOrPath(std::string_view path) const;
  // Whether it has a slash, and could match something in the folder.
  bool ReachesInto(std::string_view folder) const;

 private:
  struct Alternative {
    std::vector<std::u32string> names;  // With their case folded.
    bool hasSlash;
  };

  std::vector<Alternative> mAlternatives;
};

inline bool MatchesNameOrPath(std::string_view pattern, std::string_view path) {
  return Pattern(pattern).MatchesNameOrPath(path);
}

// Returns the files that match, sorted by name. Hidden files and folders match no wildcard.
Result<std::vector<std::string>> FindFiles(std::string_view pattern);

}  // namespace tuff

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "moai/files/Result.h"

// Patterns for paths. In a name, `*` is any text and `?` any one character; `**` alone is any
// number of folders. Letter case and the direction of slashes do not count.
namespace tuff {

bool MatchesPattern(std::string_view pattern, std::string_view path);
// A pattern without a slash is compared with the path's last name alone.
bool MatchesNameOrPath(std::string_view pattern, std::string_view path);

// The files that match, in order of name. Hidden files and folders match no wildcard.
Result<std::vector<std::string>> FindFiles(std::string_view pattern);

}  // namespace tuff

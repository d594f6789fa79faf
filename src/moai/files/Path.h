#pragma once

#include <string>
#include <string_view>
#include <vector>

// Paths as text; nothing here touches the disk. A *clean* path is absolute, separated by single
// slashes, free of `.` and `..`, and does not end in a slash unless it is the root.
namespace tuff {

// The clean form of `path`, which if relative starts from the clean path `base`.
std::string CleanPath(std::string_view base, std::string_view path);
// The way from the clean folder `base` to the clean `path`, with `../` as needed.
std::string RelativePath(std::string_view base, std::string_view path);
// Whether the clean `path` is the clean `folder` or lies in it.
bool IsWithin(std::string_view folder, std::string_view path);

std::string JoinPath(std::string folder, std::string_view name);
// The names between separators of either kind.
std::vector<std::string_view> SplitPath(std::string_view path);
// What comes before the last separator: "" if there is none, and "/" for a name in the root.
std::string_view FolderOf(std::string_view path);
std::string_view NameOf(std::string_view path);

// Equal for UTF-8 names that differ only in letter case.
std::string FoldCase(std::string_view name);

}  // namespace tuff

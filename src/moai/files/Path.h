#pragma once

#include <string>
#include <string_view>
#include <vector>

// Paths as text; nothing here touches the disk. Unlike in std::filesystem, they are always UTF-8,
// and a backslash is always a separator.
//
// A *clean* path starts with a root, such as "/" or on Windows "C:/". It has single slashes, no `.`
// or `..`, and no slash at the end unless it is a root.
namespace tuff {

// The clean form of `path`, which if relative starts from the clean path `base`.
std::string CleanPath(std::string_view base, std::string_view path);
// The way from the clean folder `base` to the clean `path`, with `../` as needed. If they have
// different roots, it is `path` itself.
std::string RelativePath(std::string_view base, std::string_view path);
// Whether the clean `path` is the clean `folder` or lies in it.
bool IsWithin(std::string_view folder, std::string_view path);
// The root that a clean path starts with.
std::string_view RootOf(std::string_view path);
inline bool IsRoot(std::string_view path) { return path == RootOf(path); }

std::string JoinPath(std::string folder, std::string_view name);
// The names between separators of either kind. A drive counts as a name.
std::vector<std::string_view> SplitPath(std::string_view path);
// What comes before the last separator: "" if there is none, and the root for a name in a root.
std::string_view FolderOf(std::string_view path);
std::string_view NameOf(std::string_view path);

// Gives the same result for UTF-8 names that differ only in letter case, or in whether accents are
// characters of their own, as macOS may store them. Other bytes are kept.
std::string FoldCase(std::string_view name);

}  // namespace tuff

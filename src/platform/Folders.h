#pragma once

#include <string>
#include <system_error>
#include <vector>

// What is at a path, and the folders that hold it. MinGW's std::filesystem knows no links, network
// shares or long paths, so the engine uses these in its place. Paths are UTF-8.
namespace tuff::platform {

enum class PathKind { Missing, File, Folder, Other };

// What the path leads to, through any links.
PathKind KindOf(const std::string& path);
// Whether the last name is a symbolic link, or on Windows a junction.
bool IsLink(const std::string& path);
// The path with the links resolved in the part of it that exists.
std::string ResolveLinks(const std::string& path);
// Changes the path to where its chain of links ends, whether or not a file is there yet.
std::error_code FollowLinks(std::string& path);
// Where the system ignores letter case, an existing path as its folders spell it, with its links
// resolved. Elsewhere it is empty.
std::string SpellPath(const std::string& path);

struct FolderItem {
  std::string name;
  bool isFolder = false;
};

// Broken links are left out.
std::vector<FolderItem> ListFolder(const std::string& folder);
std::error_code MakeFolders(const std::string& path);
// Removes a file, a link or an empty folder.
std::error_code Remove(const std::string& path);
// Removes whatever is at the path. Links are removed, and not followed.
std::error_code RemoveAll(const std::string& path);

}  // namespace tuff::platform

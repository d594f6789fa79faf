#pragma once

#include <string_view>

#include "moai/core/Result.h"

// Changes to the context's FileSystem. An empty path fails, so that an unset variable cannot mean
// the whole working directory. What is renamed or removed must be named in its own letter case.
namespace tuff {

// Copies a file or a whole tree. Overwrites files and makes folders.
Status CopyPath(std::string_view from, std::string_view to);
// These two behave as POSIX's rename and remove.
Status RenamePath(std::string_view from, std::string_view to);
Status RemovePath(std::string_view path);
// Removes links in the tree, not what they lead to.
Status RemoveTree(std::string_view path);

}  // namespace tuff

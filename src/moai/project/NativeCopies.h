#pragma once

#include <string>
#include <vector>

#include "moai/core/Result.h"

// The system loads a library only from the disk, and only once for each path. So one in a zip, or
// one that may be built again while the game runs, is loaded from a copy among the user's folders.
namespace tuff::native {

// The files in a folder and below it, by their paths from there. Hidden ones are left out.
std::vector<std::string> ListFiles(const std::string& folder);

// Returns the folder on the disk that has copies of those files. With `isFresh` it is a new one;
// otherwise all runs of the same files share it.
Result<std::string> CopyForLoading(const std::string& folder, const std::vector<std::string>& files,
                                   bool isFresh);

}  // namespace tuff::native

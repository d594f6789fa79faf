#pragma once

#include <string>
#include <vector>

#include "moai/core/Result.h"
#include "moai/project/Project.h"

namespace tuff::pack {

// Paths are relative to the game's folder, and sorted. A folder's path ends in a slash.
struct Contents {
  struct Omission {
    std::string path;
    std::string reason;
  };

  std::vector<std::string> paths;  // The files, and the folders that have nothing packed in them.
  std::vector<Omission> leftOut;
  // Patterns that match nothing, as in `pack.exclude "*.psd"`.
  std::vector<std::string> idlePatterns;
};

// Decides which files of a game's folder on the disk go into its pack, and which are left out.
Result<Contents> ChooseContents(const std::string& folder, const ProjectSettings& settings);

// Whether the file is a zip that `pack` wrote. With `unchanged`, nothing has been added since.
bool IsPack(const std::string& diskPath, bool unchanged);

}  // namespace tuff::pack

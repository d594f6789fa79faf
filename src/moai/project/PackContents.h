#pragma once

#include <string>
#include <vector>

#include "moai/core/Result.h"
#include "moai/project/Project.h"

namespace tuff::pack {

// Paths are from the game's folder and in order, and a folder's ends in a slash.
struct Contents {
  struct Omission {
    std::string path;
    std::string reason;
  };

  std::vector<std::string> paths;  // The files, and the folders that have nothing packed in them.
  std::vector<Omission> leftOut;
  std::vector<std::string> idlePatterns;  // Each with its setting, as in `pack.exclude "*.psd"`.
};

// What a pack of the game in a folder on the disk has, and what it does not.
Result<Contents> ChooseContents(const std::string& folder, const ProjectSettings& settings);

// Whether the file is a zip that `pack` wrote. With `unchanged`, nothing has been added since.
bool IsPack(const std::string& diskPath, bool unchanged);

}  // namespace tuff::pack

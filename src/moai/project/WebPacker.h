#pragma once

#include <string>

#include "moai/core/Result.h"

namespace tuff {

// Clean paths on the disk.
struct WebPackPaths {
  std::string player;  // The folder that the web build makes. A game may have its own.
  std::string page;    // The user's own page, or empty.
  std::string folder;  // An empty or missing folder, which becomes the site.
  std::string zip;     // Gets the same files.
};

// Makes a web site of the game in the working directory. The result and the failure are as
// PackGame's report and failure.
Result<std::string> PackWebGame(WebPackPaths paths);

}  // namespace tuff

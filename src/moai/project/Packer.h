#pragma once

#include <string>
#include <vector>

#include "moai/core/Result.h"
#include "moai/project/Project.h"

namespace tuff {

struct PackedGame {
  ProjectSettings settings;
  std::vector<std::string> paths;        // What the zip has, from the game's folder.
  std::vector<std::string> nativeFiles;  // For one desktop system, what must lie beside the zip.
  std::string report;  // For the developer, with a line for each thing that was left out.
};

// Checks the game in the working directory, and writes it as a zip at a clean path. The reason for
// a failure has a line for each fault. `system` is one of those in NativeCode.h, if the zip is for
// that alone.
Result<PackedGame> PackGame(const std::string& zipPath, std::string_view system = {});

// Lines for the report of a pack that a desktop will play.
std::string WarnOfNativeModules(const PackedGame& game);

// Fails if the path holds something other than a zip that `pack` made.
Status RequireReplaceablePack(const std::string& zipPath);

}  // namespace tuff

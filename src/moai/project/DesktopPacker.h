#pragma once

#include <string>

#include "moai/core/Result.h"

namespace tuff {

// The paths are clean, and on the disk.
struct DesktopPack {
  std::string player;  // The folder that a build makes for Windows or Linux.
  std::string lua;     // "5.1" or "luajit".
  std::string name;    // Of the file that starts the game.
  std::string folder;  // An empty or missing folder, which gets the game and the player.
  std::string zip;     // Gets the same files, unless it is empty.
};

// The title of the game in the working directory, as a name that every system allows for a file.
std::string FindReleaseName();

// Makes a standalone folder of the game in the working directory. The result and the failure are as
// PackGame's report and failure.
Result<std::string> PackDesktopGame(const DesktopPack& request);

}  // namespace tuff

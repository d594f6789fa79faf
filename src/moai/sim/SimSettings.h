#pragma once

#include <optional>
#include <string>

#include "moai/core/Math.h"

namespace tuff {

struct WindowSettings {
  static constexpr int kLargestSide = 16384;
  static constexpr int kMostMonitors = 64;

  // If there is a size, the window opens before the boot script runs.
  int width = 0;
  int height = 0;
  int monitor = 1;
  bool fullscreen = false;
  bool resizable = true;
  bool vsync = true;
  bool capturesCursor = false;
  std::optional<bool> highDpi;

  bool HasSize() const { return width > 0 && height > 0; }
  // A script that opens its own window relies on the size that it asked for.
  bool IsHighDpi() const { return highDpi.value_or(HasSize()); }
};

// The settings that are in force. Opening a game fills them in, and scripts may change them.
struct SimSettings {
  WindowSettings window;
  // The size that the game was written for, whatever the size of the player's window.
  std::optional<Vec2> designSize;
  // The game's per-user folder, where errors.log is written.
  std::string userFolder;
  // Whether frames between two steps show the transforms between their two poses.
  bool interpolates = false;

  // Keeps the first real size that it is given.
  void OfferDesignSize(int width, int height) {
    if (!designSize && width > 0 && height > 0) designSize = Vec2(width, height);
  }
};

}  // namespace tuff

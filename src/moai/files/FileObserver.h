#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "moai/core/MOAIContext.h"

namespace tuff {

// This service exists only under --dev. It is told of each path that the game uses.
struct FileObserver : Service<FileObserver> {
  static void NoteChange(const std::string& path) {
    if (const auto* observer = Find(); observer && observer->seeChange) observer->seeChange(path);
  }

  static void NoteSetUp(bool begins) {
    if (const auto* observer = Find(); observer && observer->seeSetUp) observer->seeSetUp(begins);
  }

  // Both get a clean path, at which there may be nothing.
  std::function<void(const std::string& path)> seeUse;
  std::function<void(const std::string& path)> seeChange;
  // Called before and after code that counts as loading the scripts, such as the global `init`.
  std::function<void(bool begins)> seeSetUp;
  // Returns the text to compile. `name` is the path as the script gave it.
  std::function<std::string(std::string_view name, std::string text)> prepareScript;
};

}  // namespace tuff

#pragma once

#include <string>
#include <string_view>

#include "moai/core/Result.h"
#include "moai/images/Bitmap.h"

namespace tuff::pack {

// What Explorer and the task bar show of a game's executable.
struct WindowsResources {
  std::string title;
  std::string version;  // May be empty.
  std::string fileName;
  std::string manifest;
  Bitmap icon;  // May be empty.
};

// Returns a 64-bit executable that has no resources, with these in a new last section.
Result<std::string> AddResources(std::string executable, const WindowsResources& resources);

}  // namespace tuff::pack

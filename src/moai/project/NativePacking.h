#pragma once

#include "moai/project/PackContents.h"

namespace tuff::pack {

// What a pack does with the game's native code.
struct NativeChoice {
  // For one desktop system, the files of its folder, which then stay out of the zip.
  std::vector<std::string> files;
  std::vector<std::string> faults;
  std::string warnings;
};

// Checks the native code that a pack for `system` needs, and takes what the zip has no use for out
// of `contents`. With no system, the zip is for every desktop that the code has been built for.
NativeChoice ChooseNativeCode(const ProjectSettings& settings, std::string_view system,
                              Contents& contents);

}  // namespace tuff::pack

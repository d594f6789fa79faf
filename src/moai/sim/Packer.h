#pragma once

#include <string>

#include "moai/files/Result.h"

namespace tuff {

// Checks the game in the working directory, and writes it as a zip at a clean path. The reason for
// a failure has a line for each fault.
Status PackGame(const std::string& zipPath);

}  // namespace tuff

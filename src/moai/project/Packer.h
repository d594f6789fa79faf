#pragma once

#include <string>

#include "moai/core/Result.h"

namespace tuff {

// Checks the game in the working directory, and writes it as a zip at a clean path. Gives a report
// for the developer, with a line for each thing that was left out. The reason for a failure has a
// line for each fault.
Result<std::string> PackGame(const std::string& zipPath);

}  // namespace tuff

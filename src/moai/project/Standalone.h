#pragma once

#include <string>
#include <string_view>

#include "moai/core/Result.h"

// The folder in which a packed game ships with a player. The host fills a draft of it, since only
// the host knows what its player needs. All paths are clean.
namespace tuff::pack {

// This file marks a standalone folder, and lists the checksum and path of each file packed into it.
constexpr std::string_view kStandaloneMark = ".tuff-standalone";

// Fails unless the folder is missing, empty or an earlier standalone folder, and the game in the
// working directory lies outside it.
Status CheckStandalonePlace(const std::string& folder);

// Moves a finished draft's files into the folder, in place of those that were packed there before.
// Files that the user has added stay. If it would replace one that the user has added or edited, it
// fails and changes nothing.
Status InstallStandalone(const std::string& draft, const std::string& folder);

}  // namespace tuff::pack

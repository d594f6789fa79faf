#pragma once

#include <cstdint>
#include <optional>
#include <string>

// Facts about the player's computer. Sizes are in bytes. What a system does not tell is empty.
namespace tuff::platform {

// The language that the user wants to read, as a BCP 47 tag such as "en" or "pt-BR".
std::string GetUserLanguage();
// How many threads can run at once; at least 1.
int GetProcessorCount();
std::optional<uint64_t> GetInstalledMemory();
// How much more this user can store in a folder, which must exist.
std::optional<uint64_t> GetFreeDiskSpace(const std::string& folder);

}  // namespace tuff::platform

#pragma once

#include <string>
#include <string_view>

#include "moai/files/FileTree.h"

// The identity that `pack` gives to a game that declares none: its name, a hyphen and a checksum of
// its first pack. The game's folder keeps it in a file, and each pack in the archive's comment.
namespace tuff::pack {

constexpr std::string_view kIdentityFileName = ".tuff-identity";

std::string MakeIdentity(std::string_view name, std::string_view digest);
// Returns the name that the game's per-user folder gets, unless that name is taken.
std::string_view NameInIdentity(std::string_view identity);
// Reads the identity of a folder or a mounted archive. It is empty if the game has none.
std::string ReadIdentity(const Location& game);

// The comment that marks an archive as a pack. The identity may be empty.
std::string MakeComment(std::string_view identity);
bool IsPackComment(std::string_view comment);

}  // namespace tuff::pack

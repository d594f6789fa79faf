#pragma once

#include <string_view>

#include "moai/core/Result.h"

// Operations on files that may hold a player's data, by paths as scripts give them. Before one
// replaces or removes a file, it keeps any version that another running copy of the game wrote.
namespace tuff {

// Call this before a script reads the file, or finds it missing.
TUFF_API void NoteUserRead(std::string_view path);

TUFF_API Status WriteUserFile(std::string_view path, std::string_view bytes);
TUFF_API Status RemoveUserFile(std::string_view path);
// These log a failure, unless the source is missing. A move may cross devices.
TUFF_API Status RenameUserFile(std::string_view from, std::string_view to);
TUFF_API Status MoveUserFile(std::string_view from, std::string_view to);
TUFF_API Status CopyUserFile(std::string_view from, std::string_view to);

}  // namespace tuff

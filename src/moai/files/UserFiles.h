#pragma once

#include <string_view>

#include "moai/core/Result.h"

// Operations on files that may hold a player's data, by paths as scripts give them. Before one
// replaces or removes a file, it keeps any version that another running copy of the game wrote.
namespace tuff {

// Call this before a script reads the file, or finds it missing.
void NoteUserRead(std::string_view path);

Status WriteUserFile(std::string_view path, std::string_view bytes);
Status RemoveUserFile(std::string_view path);
// These log a failure, unless the source is missing. A move may cross devices.
Status RenameUserFile(std::string_view from, std::string_view to);
Status MoveUserFile(std::string_view from, std::string_view to);
Status CopyUserFile(std::string_view from, std::string_view to);

}  // namespace tuff

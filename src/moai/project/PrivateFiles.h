#pragma once

#include <string>
#include <string_view>

// Tells the files that a developer would not want players to have.
namespace tuff::pack {

// Why a file or folder of this path within the game is no part of it, as in "a backup"; or empty.
std::string_view JudgeName(std::string_view path, bool isFolder);
// The same by a file's content, and by those names that only its content can clear.
std::string_view JudgeContent(std::string_view path, const std::string& diskPath);

}  // namespace tuff::pack

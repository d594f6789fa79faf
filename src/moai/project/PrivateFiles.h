#pragma once

#include <string>
#include <string_view>

// Recognises the files that a developer would not want players to have.
namespace tuff::pack {

// Returns why a file or folder of this name should be left out, as in "a backup", or else "".
std::string_view JudgeName(std::string_view path, bool isFolder);
// Does the same by a file's content. It also judges .pem files, which may be public or private.
std::string_view JudgeContent(std::string_view path, const std::string& diskPath);

}  // namespace tuff::pack

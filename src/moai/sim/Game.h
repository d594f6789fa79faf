#pragma once

#include <string_view>

#include "moai/files/Result.h"

namespace tuff {

// Makes a folder or a zip the working directory, and gives the game in it its documentDirectory.
Status OpenGame(std::string_view path);

// Sets documentDirectory to the user's folder of that name, which is made at first use.
void SetDocumentFolderName(std::string_view name);

}  // namespace tuff

#pragma once

#include <string_view>

#include "moai/core/Result.h"

namespace tuff {

// Makes a folder or a zip the working directory, reads its project file and the player's options,
// and gives the game its documentDirectory.
Status OpenGame(std::string_view path);
// Opens the game that a script belongs to, and keeps the working directory. That is the game
// in the script's folder or in the working directory, or else the script by itself.
Status OpenGameOfScript(std::string_view path);
// Returns the Lua that the tuff.json of a game, or of a script's game, asks for, or "". Faults in
// the file are not reported until the game is opened.
std::string FindLuaOfGame(std::string_view path, bool isScript);
// Overrides the options that a player may set; the text is in the project file's syntax.
Status OverrideOptions(std::string_view text);
// Does what the project asks for ahead of its boot script. Fails with EBUSY if the game runs
// already and allows one instance.
Status StartGame();

// Returns the game's gamecontrollerdb.txt and then the player's, as far as they exist.
std::string ReadGamepadMappings();

// Sets documentDirectory, and with it the place of saves and options.
void SetDocumentFolder(const std::string& folder);
const std::string& GetDocumentFolder();
// Sets documentDirectory to the user's folder of that name, which is made at first use.
void SetDocumentFolderName(std::string_view name);

}  // namespace tuff

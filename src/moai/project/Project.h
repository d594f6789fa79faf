#pragma once

#include <optional>
#include <string>
#include <vector>

#include "moai/core/MOAIContext.h"
#include "moai/core/Result.h"
#include "moai/sim/SimSettings.h"

namespace tuff {

// The settings of tuff.json. The player's options override them, and the host's override those.
struct ProjectSettings {
  std::string identity;
  std::string title;
  std::string gameVersion;
  std::string icon;  // The path of a PNG file in the game, or empty.
  std::string root;  // The absolute path of the game's folder, once a game is open.
  std::string boot = "main.lua";
  std::string lua;  // "5.1", "luajit", or empty if the host may choose.
  std::optional<bool> strict;
  bool interpolates = false;  // True by default in a game that has the file.
  bool singleInstance = false;
  bool callbacks = false;
  bool hasBadSyntaxOrVersion = false;
  WindowSettings window;
  std::vector<std::string> plugins;
  std::vector<std::string> nativeModules;
  std::vector<std::string> leftOutOfPack;
  std::vector<std::string> takenIntoPack;

  bool HasNativeCode() const { return !plugins.empty() || !nativeModules.empty(); }
};

class Project : public Service<Project> {
 public:
  static constexpr std::string_view kFileName = "tuff.json";
  enum class Author { Developer, Player };

  // Takes each good setting of the text, and returns a message for each bad one.
  static std::vector<std::string> Read(std::string_view text, std::string_view name, Author author,
                                       ProjectSettings& settings);
  // Reads a folder's project file, if there is one. An empty path is the working directory.
  static std::vector<std::string> ReadFile(const std::string& folder, ProjectSettings& settings);
  static bool IsFolderName(std::string_view name);

  // The window's settings are those that were last read. MOAISim has the ones in force.
  ProjectSettings& GetSettings() { return mSettings; }
  // Starts afresh from a folder's project file. Bad settings warn, keep their defaults, and make
  // the result false.
  bool Load(const std::string& folder);
  // Adds the player's options from the per-user folder. Bad ones are treated as in Load.
  void LoadOptions();
  // Applies a player's options over the present settings. Returns a message for each bad one.
  std::vector<std::string> Override(std::string_view text, std::string_view name);
  // Stores the choice of full screen, monitor and vertical sync in the player's options, and keeps
  // the others.
  static Status SaveOptions();

 private:
  ProjectSettings mSettings;
};

}  // namespace tuff

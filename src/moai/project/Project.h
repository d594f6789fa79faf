#pragma once

#include <optional>
#include <string>
#include <vector>

#include "moai/core/MOAIContext.h"
#include "moai/core/Result.h"

namespace tuff {

struct WindowSettings {
  // With a size, the window opens before the boot script runs.
  int width = 0;
  int height = 0;
  int monitor = 1;
  bool fullscreen = false;
  bool resizable = true;
  std::optional<bool> highDpi;

  bool HasSize() const { return width > 0 && height > 0; }
  // A script that opens its own window counts on the size that it asked for.
  bool IsHighDpi() const { return highDpi.value_or(HasSize()); }
};

// What tuff.json says, under the player's options and then the host's.
struct ProjectSettings {
  std::string identity;
  std::string title;
  std::string boot = "main.lua";
  std::string lua;  // "5.1", "luajit", or empty if the host may choose.
  std::optional<bool> strict;
  bool singleInstance = false;
  bool callbacks = false;
  bool hasBadSyntaxOrVersion = false;
  WindowSettings window;
  std::vector<std::string> leftOutOfPack;
  std::vector<std::string> takenIntoPack;
};

class Project : public Service<Project> {
 public:
  static constexpr std::string_view kFileName = "tuff.json";
  static constexpr int kLargestWindowSide = 16384;
  static constexpr int kMostMonitors = 64;
  enum class Author { Developer, Player };

  // Takes each good setting of the text, and returns a message for each bad one.
  static std::vector<std::string> Read(std::string_view text, std::string_view name, Author author,
                                       ProjectSettings& settings);
  // A folder's project file, if there is one. An empty path is the working directory.
  static std::vector<std::string> ReadFile(const std::string& folder, ProjectSettings& settings);
  static bool IsFolderName(std::string_view name);

  ProjectSettings& GetSettings() { return mSettings; }
  // Starts afresh from a folder's project file. Bad settings warn, keep their defaults, and make
  // the result false.
  bool Load(const std::string& folder);
  // On the disk.
  void SetOptionsFolder(const std::string& folder);
  // Adds the player's options, on the terms of Load.
  void LoadOptions();
  // Stores the choice of full screen and monitor there, beside what else the player has set.
  Status SaveOptions() const;

 private:
  ProjectSettings mSettings;
  std::string mOptionsPath;
};

}  // namespace tuff

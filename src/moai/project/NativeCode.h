#pragma once

#include <string>
#include <vector>

#include "moai/core/Result.h"
#include "moai/project/Project.h"

// The plug-ins and native Lua modules that tuff.json names. A game has them in a folder for each
// system, which cmake/GameCode.cmake fills. The web's holds a whole player, with the code linked
// in.
namespace tuff::native {

constexpr std::string_view kLinux = "linux";
constexpr std::string_view kWindows = "windows";
constexpr std::string_view kWeb = "web";
// Where a standalone game has the files, from the folder of its zip.
constexpr std::string_view kStandaloneFolder = "runtime/native";

struct Library {
  std::string name;
  bool isPlugin;

  // Its path in a system's folder.
  std::string NameFile(std::string_view system) const;
  // Such as `the plug-in "game"`.
  std::string Describe() const;
};

std::vector<Library> ListLibraries(const ProjectSettings& settings);
// A system's folder, from the game's.
std::string FolderFor(std::string_view system);
std::string GetOwnSystem();

// Fails for a library of Linux that ends early, which the system would crash on.
Status CheckWhole(std::string_view path, std::string_view bytes);
// Fails also if a plug-in's bytes show that it was built against other headers than this engine.
// Nothing of it has to run for that, and it may be for another system.
Status CheckHeaders(std::string_view path, std::string_view bytes);

}  // namespace tuff::native

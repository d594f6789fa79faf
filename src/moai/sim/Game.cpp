#include "moai/sim/Game.h"

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/gameplay/BootScript.h"
#include "moai/sim/MOAIEnvironment.h"

namespace tuff {
namespace {

constexpr std::string_view kProjectFile = "tuff.json";

// As the XDG specification asks, a relative path counts as none.
const char* GetAbsolutePathVariable(const char* name) {
  const char* value = std::getenv(name);
  return value && value[0] == '/' ? value : nullptr;
}

std::string GetUserDataFolder() {
  if (const char* data = GetAbsolutePathVariable("XDG_DATA_HOME")) return CleanPath("/", data);
  const char* home = GetAbsolutePathVariable("HOME");
  return CleanPath("/",
                   JoinPath(home ? home : FileSystem::Get().GetWorkingDirectory(), ".local/share"));
}

bool IsFolderName(std::string_view name) {
  constexpr std::string_view kForbidden("/\\\0", 3);
  return !name.empty() && name != "." && name != ".." &&
         name.find_first_of(kForbidden) == std::string_view::npos;
}

struct Project {
  std::string identity;
  bool callbacks = false;
};

// The working directory's project file. A bad setting is reported, and keeps its default.
Project ReadProject() {
  FileSystem& files = FileSystem::Get();
  if (!files.IsFile(kProjectFile)) return {};
  const Result<std::string> text = files.ReadText(kProjectFile);
  if (!text) {
    WarnUnreadable(kProjectFile, text.GetReason());
    return {};
  }
  Project project;
  try {
    const nlohmann::json settings = nlohmann::json::parse(*text);
    if (settings.contains("callbacks")) {
      const nlohmann::json& callbacks = settings.at("callbacks");
      project.callbacks = callbacks == true;
      if (!callbacks.is_boolean()) USWarn("{}: callbacks must be true or false", kProjectFile);
    }
    if (!settings.contains("identity")) return project;
    auto identity = settings.at("identity").get<std::string>();
    if (IsFolderName(identity)) {
      project.identity = std::move(identity);
    } else {
      USWarn("{}: the identity must be a folder's name, got \"{}\"", kProjectFile, identity);
    }
  } catch (const nlohmann::json::exception& error) {
    USWarn("{}: {}", kProjectFile, error.what());
  }
  return project;
}

// Archivers often put the game's own folder at the top of the zip.
std::string FindRootInArchive(const std::string& archive) {
  FileSystem& files = FileSystem::Get();
  if (files.IsFile(JoinPath(archive, "main.lua"))) return archive;
  const Result<std::vector<FolderEntry>> entries = files.List(archive);
  if (!entries) return archive;
  for (const FolderEntry& entry : *entries) {
    std::string folder = JoinPath(archive, entry.name);
    if (files.IsFile(JoinPath(folder, "main.lua"))) return folder;
  }
  return archive;
}

}  // namespace

Status OpenGame(std::string_view path) {
  FileSystem& files = FileSystem::Get();
  const std::string game = CleanPath("/", files.GetAbsoluteFilePath(path));
  std::string_view name = NameOf(game);
  std::string root = game;
  if (files.IsFile(game)) {
    if (Status mounted = files.Mount(game, game); !mounted) return mounted;
    root = FindRootInArchive(game);
    name = name.substr(0, name.rfind('.'));
  }
  if (Status entered = files.SetWorkingDirectory(root); !entered) return entered;
  const Project project = ReadProject();
  SetDocumentFolderName(project.identity.empty() ? name : project.identity);
  BootScript::Get().SetEnabled(project.callbacks);
  return {};
}

void SetDocumentFolderName(std::string_view name) {
  const std::string folder =
      JoinPath(JoinPath(GetUserDataFolder(), "tuff"), IsFolderName(name) ? name : "game");
  FileSystem::Get().CreateOnFirstUse(folder);
  MOAIEnvironment::Get().SetValue("documentDirectory", folder);
}

}  // namespace tuff

#include "moai/sim/Game.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/gameplay/BootScript.h"
#include "moai/resources/MOAISaveData.h"
#include "moai/sim/MOAIEnvironment.h"
#include "moai/sim/MOAISim.h"
#include "moai/sim/Project.h"

namespace tuff {
namespace {

// A lock on the game's per-user folder. The system lifts it however the process ends.
class InstanceLock : public Service<InstanceLock> {
 public:
  InstanceLock() = default;
  ~InstanceLock() { Release(); }

  void SetFolder(std::string folder) {
    Release();
    mFolder = std::move(folder);
  }

  const std::string& GetFolder() const { return mFolder; }

  // False only if another instance has it: a game is not stopped for want of a folder.
  bool Take() {
    if (mDescriptor < 0 && disk::MakeFolders(mFolder)) {
      mDescriptor = open(mFolder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    }
    return mDescriptor < 0 || flock(mDescriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
  }

 private:
  void Release() {
    if (mDescriptor >= 0) close(std::exchange(mDescriptor, -1));
  }

  std::string mFolder;
  int mDescriptor = -1;
};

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

bool HoldsGame(const std::string& folder) {
  FileSystem& files = FileSystem::Get();
  return files.IsFile(JoinPath(folder, "main.lua")) ||
         files.IsFile(JoinPath(folder, Project::kFileName));
}

void ApplyStrictness() {
  USLuaLog& log = USLuaRuntime::Get().GetLog();
  log.FlushWarnings();  // Those about the settings themselves are no errors.
  if (const std::optional<bool> strict = Project::Get().GetSettings().strict)
    log.SetStrict(*strict);
}

// Archivers often put the game's own folder at the top of the zip.
std::string FindRootInArchive(const std::string& archive) {
  FileSystem& files = FileSystem::Get();
  if (HoldsGame(archive)) return archive;
  const Result<std::vector<FolderEntry>> entries = files.List(archive);
  if (!entries) return archive;
  for (const FolderEntry& entry : *entries) {
    std::string folder = JoinPath(archive, entry.name);
    if (HoldsGame(folder)) return folder;
  }
  return archive;
}

}  // namespace

Status OpenGame(std::string_view path) {
  // It would leave a replay's copy of the per-user folder, and change the viewer's own saves.
  if (MOAISim::Get().GetTape()) return Failure{EBUSY, "a recording or replay is of one game"};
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
  Project& project = Project::Get();
  project.Load();
  ProjectSettings& settings = project.GetSettings();
  SetDocumentFolderName(settings.identity.empty() ? name : settings.identity);
  project.LoadOptions();
  if (settings.title.empty()) settings.title = name;
  BootScript::Get().SetEnabled(settings.callbacks);
  ApplyStrictness();
  return {};
}

Status OverrideOptions(std::string_view text) {
  const std::vector<std::string> problems =
      Project::Read(text, "options", Project::Author::Player, Project::Get().GetSettings());
  ApplyStrictness();
  return problems.empty() ? Status() : Failure{EINVAL, problems.front()};
}

Status StartGame() {
  const ProjectSettings& settings = Project::Get().GetSettings();
  if (settings.singleInstance && !InstanceLock::Get().Take()) {
    return Failure{EBUSY, fmt::format("{} is running already", settings.title)};
  }
  if (settings.window.HasSize()) {
    MOAISim::Get().OpenWindow(settings.title.c_str(), settings.window.width,
                              settings.window.height);
  }
  return {};
}

void SetDocumentFolderName(std::string_view name) {
  SetDocumentFolder(
      JoinPath(JoinPath(GetUserDataFolder(), "tuff"), Project::IsFolderName(name) ? name : "game"));
}

void SetDocumentFolder(const std::string& folder) {
  FileSystem::Get().CreateOnFirstUse(folder);
  MOAIEnvironment::Get().SetValue("documentDirectory", folder);
  MOAISaveData::Get().SetFolder(JoinPath(folder, "saves"));
  InstanceLock::Get().SetFolder(folder);
  Project::Get().SetOptionsFolder(folder);
}

const std::string& GetDocumentFolder() { return InstanceLock::Get().GetFolder(); }

}  // namespace tuff

#include "moai/project/Game.h"

#include <cerrno>

#include "moai/core/Notices.h"
#include "moai/files/Disk.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/project/PackIdentity.h"
#include "moai/project/Project.h"
#include "moai/project/UserFolder.h"
#include "moai/resources/MOAISaveData.h"
#include "moai/sim/BootScript.h"
#include "moai/sim/MOAIEnvironment.h"
#include "moai/sim/MOAISim.h"
#include "platform/Instances.h"

namespace tuff {
namespace {

using platform::FolderLock;

struct Documents : Service<Documents> {
  std::optional<UserFolder> claim;
  std::optional<FolderLock> instanceLock;
};

// Where a game is. The paths are clean.
struct GameSite {
  GameCopy::Kind kind;
  std::string path;
  std::string root;  // The folder of its project file.
  std::string name;
};

std::string_view ToFolderName(std::string_view name) {
  return Project::IsFolderName(name) ? name : "game";
}

std::string StemOf(std::string_view path) {
  const std::string_view name = NameOf(path);
  return std::string(name.substr(0, name.rfind('.')));
}

std::string ToCleanPath(std::string_view path) {
  return FileSystem::Get().GetAbsoluteFilePath(path);
}

bool HasProjectFile(const std::string& folder) {
  return FileSystem::Get().IsFile(JoinPath(folder, Project::kFileName));
}

bool HoldsGame(const std::string& folder) {
  return FileSystem::Get().IsFile(JoinPath(folder, "main.lua")) || HasProjectFile(folder);
}

void ApplyStrictness() {
  USLuaLog& log = USLuaRuntime::Get().GetLog();
  log.FlushWarnings();  // Warnings about the settings themselves must not become errors.
  if (const std::optional<bool> strict = Project::Get().GetSettings().strict)
    log.SetStrict(*strict);
}

// Archivers often put the game's own folder at the top of the zip.
std::string FindRootInArchive(const std::string& archive) {
  FileSystem& files = FileSystem::Get();
  if (HoldsGame(archive)) return archive;
  const Result<std::vector<FolderEntry>> entries = files.List(archive);
  for (const FolderEntry& entry : *entries) {
    std::string folder = JoinPath(archive, entry.name);
    if (HoldsGame(folder)) return folder;
  }
  return archive;
}

GameSite SiteOfFolder(const std::string& folder) {
  return {GameCopy::Kind::Folder, folder, folder, std::string(NameOf(folder))};
}

// If the game is a zip, this mounts it.
Result<GameSite> FindGame(std::string_view path) {
  FileSystem& files = FileSystem::Get();
  const std::string game = ToCleanPath(path);
  if (files.IsFile(game)) {
    if (Status mounted = files.Mount(game, game); !mounted) return mounted.GetFailure();
  }
  const Location location = files.Locate(game);
  if (!location.archive || !location.entry.empty()) return SiteOfFolder(game);
  return GameSite{GameCopy::Kind::Zip, game, FindRootInArchive(game), StemOf(game)};
}

GameSite FindGameOfScript(std::string_view path) {
  const std::string script = ToCleanPath(path);
  const std::string beside(FolderOf(script));
  const std::string here = ToCleanPath(".");
  // A project's boot script may be a main.lua in a folder below it.
  const bool isInProjectHere = HasProjectFile(here) && IsWithin(here, script);
  if (HasProjectFile(beside) || (HoldsGame(beside) && !isInProjectHere))
    return SiteOfFolder(beside);
  if (HoldsGame(here)) return SiteOfFolder(here);
  return {GameCopy::Kind::Script, script, here, StemOf(script)};
}

Applicant MakeApplicant(const GameSite& site, const ProjectSettings& settings, bool isFaulty) {
  FileSystem& files = FileSystem::Get();
  const bool isScript = site.kind == GameCopy::Kind::Script;
  Applicant game;
  game.copy =
      GameCopy::Describe(site.kind, site.path, isScript ? site.path : ToCleanPath(settings.boot));
  game.hasFaultyProject = isFaulty;
  game.isIdentityDeclared = !settings.identity.empty();
  game.name = game.identity = settings.identity;
  if (!game.isIdentityDeclared) {
    if (!isScript) game.identity = pack::ReadIdentity(files.Locate(site.path));
    game.name =
        ToFolderName(game.identity.empty() ? site.name : pack::NameInIdentity(game.identity));
  }
  // The first release ignored a project file with bad syntax or a bad version. It kept the saves of
  // a game without an identity under the game's name, and those of a script under the working
  // directory's.
  if (!isScript && (!game.isIdentityDeclared || settings.hasBadSyntaxOrVersion))
    game.formerNames = {site.name, game.name};
  const std::string here = ToCleanPath(".");
  if (isScript || (here != site.root && !HoldsGame(here)))
    game.formerNames.emplace_back(NameOf(here));
  return game;
}

void Open(const GameSite& site) {
  FileSystem& files = FileSystem::Get();
  Project& project = Project::Get();
  const std::string folder = site.root == ToCleanPath(".") ? "" : files.GetRelativePath(site.root);
  const bool isFaulty = !project.Load(folder);
  ProjectSettings& settings = project.GetSettings();
  settings.root = site.root;
  if (!folder.empty()) settings.boot = files.GetRelativePath(CleanPath(site.root, settings.boot));
  if (!settings.icon.empty()) settings.icon = CleanPath(site.root, settings.icon);
  if (!settings.gameVersion.empty())
    MOAIEnvironment::Get().SetValue("appVersion", settings.gameVersion);
  const Applicant game = MakeApplicant(site, settings, isFaulty);
  SetDocumentFolder(Documents::Get().claim.emplace(game).GetPath());
  project.LoadOptions();
  if (settings.title.empty()) settings.title = game.isIdentityDeclared ? site.name : game.name;
  BootScript::Get().SetEnabled(settings.callbacks);
  ApplyStrictness();
}

// Opening a game during a replay would leave the replay's copy of the per-user folder, and so
// change the viewer's own saves.
Status RequireNoTape() {
  const LoopTape* tape = MOAISim::Get().GetTape();
  return tape && tape->IsForReplayFile() ? Failure{EBUSY, "a recording or replay is of one game"}
                                         : Status();
}

}  // namespace

Status OpenGame(std::string_view path) {
  if (Status free = RequireNoTape(); !free) return free;
  const Result<GameSite> site = FindGame(path);
  if (!site) return site.GetFailure();
  if (Status entered = FileSystem::Get().SetWorkingDirectory(site->root); !entered) return entered;
  Open(*site);
  return {};
}

Status OpenGameOfScript(std::string_view path) {
  if (Status free = RequireNoTape(); !free) return free;
  Open(FindGameOfScript(path));
  return {};
}

std::string FindLuaOfGame(std::string_view path, bool isScript) {
  const Result<GameSite> site = isScript ? FindGameOfScript(path) : FindGame(path);
  ProjectSettings settings;
  if (site) Project::ReadFile(site->root, settings);
  return settings.lua;
}

Status OverrideOptions(std::string_view text) {
  const std::vector<std::string> problems = Project::Get().Override(text, "options");
  ApplyStrictness();
  return problems.empty() ? Status() : Failure{EINVAL, problems.front()};
}

Status StartGame() {
  const ProjectSettings& settings = Project::Get().GetSettings();
  if (settings.singleInstance &&
      Documents::Get()
          .instanceLock.emplace(GetDocumentFolder(), FolderLock::Patience::GiveUp)
          .IsHeldByAnother()) {
    return Failure{EBUSY, fmt::format("{} is running already", settings.title)};
  }
  if (const WindowSettings& window = MOAISim::Get().GetSettings().window; window.HasSize())
    MOAISim::Get().OpenWindow(settings.title.c_str(), window.width, window.height);
  return {};
}

std::string ReadGamepadMappings() {
  constexpr std::string_view kName = "gamecontrollerdb.txt";
  FileSystem& files = FileSystem::Get();
  std::string mappings;
  const auto append = [&](const std::string& path) {
    const Result<std::string> text = files.ReadText(path);
    if (!text)
      return Notices::Add<"file.unreadable", R"(cannot read "{}": {})", USLogId::FileNotFound>(
          path, text.GetReason());
    mappings += *text + '\n';
  };
  const std::string games = JoinPath(Project::Get().GetSettings().root, kName);
  if (files.IsFile(games)) append(games);
  // This asks the disk, because asking FileSystem would create the per-user folder.
  const std::string players = JoinPath(GetDocumentFolder(), kName);
  if (disk::KindOf(players) == FileKind::File) append(players);
  return mappings;
}

void SetDocumentFolderName(std::string_view name) {
  SetDocumentFolder(UserFolder::PathOf(ToFolderName(name)));
}

void SetDocumentFolder(const std::string& folder) {
  FileSystem::Get().CreateOnFirstUse(folder, [folder] {
    Documents* documents = Documents::Find();
    if (documents && documents->claim && documents->claim->GetPath() == folder)
      documents->claim->Confirm();
  });
  MOAIEnvironment::Get().SetValue("documentDirectory", folder);
  MOAISaveData::Get().SetFolder(JoinPath(folder, "saves"));
  MOAISim::Get().GetSettings().userFolder = folder;
  Documents::Get().instanceLock.reset();
}

const std::string& GetDocumentFolder() { return MOAISim::Get().GetSettings().userFolder; }

}  // namespace tuff

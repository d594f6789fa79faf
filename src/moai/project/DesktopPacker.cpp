#include "moai/project/DesktopPacker.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>

#include "moai/files/Disk.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/files/PortableNames.h"
#include "moai/files/ZipWriter.h"
#include "moai/project/GameIcon.h"
#include "moai/project/NativeCode.h"
#include "moai/project/PackIdentity.h"
#include "moai/project/Packer.h"
#include "moai/project/WindowsResources.h"
#include "platform/Paths.h"

// A player's folder has its launcher, and parts that are merged into a game's runtime/: common/,
// one for each Lua, and on Linux http/ and sql/. The scripts in tools/players make them.
namespace tuff {
namespace {

constexpr std::string_view kRuntimeFolder = "runtime";

std::string QuoteForShell(std::string_view text) {
  std::string quoted = "'";
  for (const char letter : text) quoted += letter == '\'' ? R"('\'')" : std::string{letter};
  return quoted + '\'';
}

// A script may have any ending, and nobody knows what is in an archive. A plug-in may run Lua too.
bool MayUse(const PackedGame& game, std::string_view name) {
  const auto mayName = [&](const std::string& path) {
    FileSystem& files = FileSystem::Get();
    const std::string text =
        FoldCase(path).ends_with(".lua") ? *files.ReadScript(path) : *files.ReadFile(path);
    return text.starts_with("PK\3\4") || text.find(name) != std::string::npos;
  };
  return std::ranges::any_of(game.paths, mayName) || std::ranges::any_of(game.nativeFiles, mayName);
}

// Collects the game's files in its folder. After a failure it does nothing more.
class StandaloneFolder {
 public:
  explicit StandaloneFolder(const DesktopPack& request) : mRequest(request) {}

  const Status& GetStatus() const { return mStatus; }

  void Require(const Status& status, std::string_view path) {
    if (mStatus && !status) mStatus = Failure{EIO, fmt::format("{}: {}", path, status.GetReason())};
  }

  std::string ReadPlayer(std::string_view name) {
    const std::string path = JoinPath(mRequest.player, name);
    Result<std::string> bytes = disk::ReadFile(path);
    if (!bytes) Require(bytes.GetFailure(), path);
    return std::move(*bytes);
  }

  void List(const std::string& name, bool compress, bool isProgram) {
    mSources.push_back(
        {JoinPath(mRequest.name, name), JoinPath(mRequest.folder, name), compress, isProgram});
  }

  // A player that has been on Windows has lost its permissions, so the content tells a program.
  void Add(const std::string& name, std::string_view bytes) {
    using std::filesystem::perms;
    const std::string path = JoinPath(mRequest.folder, name);
    const bool isProgram = bytes.starts_with("#!/") || bytes.starts_with("\177ELF");
    if (mStatus) Require(disk::WriteInPlace(path, bytes, disk::Placement::Truncate), path);
    if (std::error_code noSuchBits; isProgram) {
      permissions(platform::ToNative(path),
                  perms::owner_exec | perms::group_exec | perms::others_exec,
                  std::filesystem::perm_options::add, noSuchBits);
    }
    List(name, true, isProgram);
  }

  // NOLINTNEXTLINE(misc-no-recursion): once for each level of the player's folders
  void AddPart(const std::string& part, const std::string& place) {
    for (const FolderEntry& entry : disk::List(JoinPath(mRequest.player, part))) {
      const std::string from = JoinPath(part, entry.name);
      const std::string to = JoinPath(place, entry.name);
      entry.kind == FileKind::Folder ? AddPart(from, to) : Add(to, ReadPlayer(from));
    }
  }

  Status WriteArchive() {
    std::ranges::sort(mSources, {}, &ZipSource::name);
    return WriteZip(mRequest.zip, mSources, pack::MakeComment(""));
  }

 private:
  const DesktopPack& mRequest;
  Status mStatus;
  std::vector<ZipSource> mSources;
};

void AddWindowsLauncher(StandaloneFolder& folder, const DesktopPack& request,
                        const ProjectSettings& settings) {
  const pack::WindowsResources resources{
      settings.title.empty() ? request.name : settings.title, settings.gameVersion,
      request.name + ".exe", folder.ReadPlayer("game.manifest"),
      settings.icon.empty() ? Bitmap() : *ReadIcon(settings.icon)};
  const Result<std::string> executable =
      pack::AddResources(folder.ReadPlayer("game.exe"), resources);
  if (!executable) folder.Require(executable.GetFailure(), JoinPath(request.player, "game.exe"));
  folder.Add(resources.fileName, *executable);
}

// The script is the player's, with two variables set after its first line.
void AddLinuxLauncher(StandaloneFolder& folder, const DesktopPack& request) {
  std::string script = folder.ReadPlayer("game.sh");
  script.insert(script.find('\n') + 1,
                fmt::format("zip={} lua={}\n", QuoteForShell(request.name + ".zip"), request.lua));
  folder.Add(request.name, script);
}

}  // namespace

std::string FindReleaseName() {
  constexpr size_t kLongestName = 100;
  ProjectSettings settings;
  Project::ReadFile("", settings);
  const std::string folder(NameOf(FileSystem::Get().Locate(".").path));
  for (std::string name : {settings.title, folder}) {
    // A name that starts with a dot is hidden, and one with a dash is taken for an option.
    name = ToPortableName(name.erase(0, name.find_first_not_of(". -")));
    if (!name.empty() && name.size() <= kLongestName) return name;
  }
  return "game";
}

Result<std::string> PackDesktopGame(const DesktopPack& request) {
  const auto playerHas = [&](std::string_view name) {
    return disk::KindOf(JoinPath(request.player, name)) != FileKind::Missing;
  };
  if (!playerHas(request.lua))
    return Failure{ENOENT, fmt::format("the player in {} lacks {}", request.player, request.lua)};
  const bool isForWindows = playerHas("game.exe");
  if (!isForWindows && request.name == kRuntimeFolder)
    return Failure{EINVAL, "a standalone game cannot be called runtime"};
  if (!request.zip.empty()) {
    if (Status free = RequireReplaceablePack(request.zip); !free) return free.GetFailure();
  }
  const std::string gameName = request.name + ".zip";
  const std::string_view system = isForWindows ? native::kWindows : native::kLinux;
  const Result<PackedGame> game = PackGame(JoinPath(request.folder, gameName), system);
  if (!game) return game.GetFailure();

  StandaloneFolder folder(request);
  folder.List(gameName, false, false);
  folder.AddPart("common", std::string(kRuntimeFolder));
  folder.AddPart(request.lua, std::string(kRuntimeFolder));
  for (const auto& [part, name] : {std::pair("http", "MOAIHttpTask"), std::pair("sql", "luasql")}) {
    if (playerHas(part) && MayUse(*game, name)) folder.AddPart(part, std::string(kRuntimeFolder));
  }
  for (const std::string& path : game->nativeFiles) {
    const Result<std::string> bytes = FileSystem::Get().ReadFile(path);
    if (!bytes) folder.Require(bytes.GetFailure(), path);
    const std::string name = path.substr(native::FolderFor(system).size() + 1);
    folder.Add(JoinPath(std::string(native::kStandaloneFolder), name), *bytes);
  }
  isForWindows ? AddWindowsLauncher(folder, request, game->settings)
               : AddLinuxLauncher(folder, request);
  Status status = folder.GetStatus();
  if (status && !request.zip.empty()) status = folder.WriteArchive();
  if (!status) return status.GetFailure();
  return game->report + WarnOfNativeModules(*game);
}

}  // namespace tuff

#include "moai/project/Packer.h"

#include <fmt/format.h>

#include <cerrno>
#include <unordered_map>

#include "moai/core/Unicode.h"
#include "moai/data/Hasher.h"
#include "moai/files/Disk.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/files/Pattern.h"
#include "moai/files/ZipWriter.h"
#include "moai/project/GameIcon.h"
#include "moai/project/NativePacking.h"
#include "moai/project/PackContents.h"
#include "moai/project/PackIdentity.h"
#include "moai/project/UserFolder.h"

namespace tuff {
namespace {

// Deflating these gains nothing, and would slow a stream's seeks.
constexpr std::string_view kCompressedAlready = "*.{png,jpg,jpeg,ogg,mp3,flac,zip}";

std::optional<std::string> FindSyntaxError(const std::string& path) {
  const USLuaScope scope;
  if (FileSystem::Get().LoadScript(scope, path) == 0) return std::nullopt;
  return scope.GetValue<std::string>(-1, {});
}

void FindFaults(const pack::Contents& contents, const ProjectSettings& settings,
                std::vector<std::string>& faults) {
  FileSystem& files = FileSystem::Get();
  std::unordered_map<std::string, std::string>
      pathsInArchive;  // An archive ignores its folders' case.
  const std::string bootPath = files.GetRelativePath(files.Locate(settings.boot).path);
  for (const std::string& path : contents.paths) {
    if (!IsUtf8(path) || path.find('\\') != std::string::npos) {
      faults.push_back(fmt::format("the name {} has a backslash or is not UTF-8", path));
    } else if (FoldCase(path).ends_with(".lua")) {
      if (std::optional<std::string> error = FindSyntaxError(path))
        faults.push_back(std::move(*error));
    }
    const auto [same, isNew] =
        pathsInArchive.try_emplace(JoinPath(FoldCase(FolderOf(path)), NameOf(path)), path);
    if (!isNew) faults.push_back(fmt::format("{} and {} would be one file", same->second, path));
  }
  if (!settings.icon.empty()) {
    const std::string iconPath = files.GetRelativePath(files.Locate(settings.icon).path);
    if (const Result<Bitmap> icon = ReadIcon(settings.icon); !icon) {
      faults.push_back(icon.GetReason());
    } else if (!std::ranges::binary_search(contents.paths, iconPath)) {
      faults.push_back(fmt::format("the icon {} would be left out", settings.icon));
    }
  }
  // The game cannot do without these two.
  const std::string projectPath = files.GetRelativePath(files.Locate(Project::kFileName).path);
  bool isBootExplained = false;
  for (const auto& [path, reason] : contents.leftOut) {
    if (path != bootPath && path != projectPath) continue;
    faults.push_back(fmt::format("{} would be left out ({})", path, reason));
    isBootExplained = isBootExplained || path == bootPath;
  }
  if (!isBootExplained &&
      !std::binary_search(contents.paths.begin(), contents.paths.end(), bootPath)) {
    faults.push_back(fmt::format("the boot script {} is missing or excluded", settings.boot));
  }
}

// The identity comes from the content, so that the same files give the same first pack on any
// machine.
std::string InventIdentity(const Location& game, const std::vector<ZipSource>& sources) {
  const std::unique_ptr<Hasher> hasher = Hasher::Make(HashAlgorithm::Sha256);
  std::string block(size_t{64} << 10U, '\0');
  for (const ZipSource& source : sources) {
    hasher->Add(source.name + '\0');
    const Result<InputFilePtr> file = disk::OpenRead(source.diskPath);
    while (const size_t count = file ? (*file)->Read(block.data(), block.size()) : 0)
      hasher->Add({block.data(), count});
  }
  return pack::MakeIdentity(NameOf(game.path), hasher->GetDigest());
}

// Finds or stores the identity of a game that declares none. Later packs must have the same one.
std::string FixIdentity(const Location& game, const std::vector<ZipSource>& sources,
                        std::string& report) {
  if (std::string identity = pack::ReadIdentity(game); !identity.empty()) return identity;
  std::string identity = InventIdentity(game, sources);
  const std::string path = JoinPath(game.path, pack::kIdentityFileName);
  const Status written = disk::KindOf(path) == FileKind::Missing
                             ? disk::WriteFile(path, identity + '\n')
                             : Failure{EEXIST, "it exists, and has no identity"};
  if (written) {
    report += fmt::format(
        "Wrote {} in the game's folder. Keep it with the source: by it, each release finds its "
        "players' saves.\n",
        pack::kIdentityFileName);
    return identity;
  }
  const std::string_view name = pack::NameInIdentity(identity);
  report += fmt::format(
      "The identity is \"{}\", as {} cannot be written ({}). Set your own in tuff.json.\n", name,
      pack::kIdentityFileName, written.GetReason());
  return std::string(name);
}

std::string ListOmissions(const pack::Contents& contents) {
  std::string report;
  if (!contents.leftOut.empty()) report = "Left out (pack.include in tuff.json takes one):\n";
  for (const auto& [path, reason] : contents.leftOut)
    report += fmt::format("  {} ({})\n", path, reason);
  for (const std::string& pattern : contents.idlePatterns)
    report += fmt::format("warning: {} matches nothing\n", pattern);
  return report;
}

// Lets the pack share the saves that were made by playing the game's folder.
void PassOnSaves(const Location& game, const std::string& boot, const std::string& identity) {
  Applicant applicant;
  applicant.copy =
      GameCopy::Describe(GameCopy::Kind::Folder, game.path, CleanPath(game.path, boot));
  applicant.name = pack::NameInIdentity(identity);
  applicant.identity = identity;
  const UserFolder claim(applicant);
}

}  // namespace

std::string WarnOfNativeModules(const PackedGame& game) {
  std::string warnings;
  for (const std::string& path : game.paths) {
    if (game.settings.HasNativeCode() && path.starts_with("native/")) continue;
    if (path.ends_with(".so") || FoldCase(path).ends_with(".dll"))
      warnings += fmt::format(
          "warning: {} cannot be loaded from a zip; name it in tuff.json, or ship it beside the "
          "zip\n",
          path);
  }
  return warnings;
}

Status RequireReplaceablePack(const std::string& zipPath) {
  if (disk::KindOf(zipPath) == FileKind::Missing || pack::IsPack(zipPath, true)) return {};
  if (const Result<InputFilePtr> file = disk::OpenRead(zipPath); file && (*file)->GetLength() == 0)
    return {};
  return Failure{EEXIST, fmt::format("{} is not a zip that tuff pack made, or has been changed "
                                     "since, so it is not replaced",
                                     zipPath)};
}

Result<PackedGame> PackGame(const std::string& zipPath, std::string_view system) {
  const Location game = FileSystem::Get().Locate(".");
  if (game.archive) return Failure{EINVAL, "it is packed already"};
  if (Status free = RequireReplaceablePack(zipPath); !free) return free.GetFailure();
  ProjectSettings settings;
  std::vector<std::string> faults = Project::ReadFile("", settings);
  Result<pack::Contents> contents = pack::ChooseContents(game.path, settings);
  if (!contents) return contents.GetFailure();
  const std::string output = RelativePath(game.path, zipPath);
  std::erase(contents->paths, output);
  pack::NativeChoice native = pack::ChooseNativeCode(settings, system, *contents);
  faults.insert(faults.end(), native.faults.begin(), native.faults.end());
  FindFaults(*contents, settings, faults);
  if (!faults.empty()) return Failure{EINVAL, fmt::format("{}", fmt::join(faults, "\n"))};

  const Pattern compressed(kCompressedAlready);
  std::vector<ZipSource> sources;
  for (const std::string& path : contents->paths)
    sources.push_back({path, JoinPath(game.path, path), !compressed.MatchesNameOrPath(path)});
  std::string report = ListOmissions(*contents) + native.warnings;
  const std::string identity = settings.identity.empty() ? FixIdentity(game, sources, report) : "";
  Status written = disk::MakeFolders(std::string(FolderOf(zipPath)));
  if (written) written = WriteZip(zipPath, sources, pack::MakeComment(identity));
  if (!written) return written.GetFailure();
  if (!identity.empty()) PassOnSaves(game, settings.boot, identity);
  return PackedGame{std::move(settings), std::move(contents->paths), std::move(native.files),
                    std::move(report)};
}

}  // namespace tuff

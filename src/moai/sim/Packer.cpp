#include "moai/sim/Packer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <unordered_map>

#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/files/Pattern.h"
#include "moai/files/ZipWriter.h"
#include "moai/sim/Project.h"

namespace tuff {
namespace {

constexpr const char* kPackMark = "Tuff pack, version 1";
constexpr const char* kStandaloneMark = ".tuff-standalone";
constexpr std::array kNeverPacked{"tests/**", "*~", "#*#"};
// Deflating these gains nothing, and would slow a stream's seeks.
constexpr std::array kCompressedAlready{"*.png", "*.jpg",  "*.jpeg", "*.ogg",
                                        "*.mp3", "*.flac", "*.zip"};

// A pattern that names a folder takes all that is in it.
template <class Patterns>
bool MatchesAny(const Patterns& patterns, std::string_view path) {
  for (; !path.empty(); path = FolderOf(path)) {
    const auto matches = [&](std::string_view pattern) { return MatchesNameOrPath(pattern, path); };
    if (std::any_of(patterns.begin(), patterns.end(), matches)) return true;
  }
  return false;
}

// What `tuff pack` made before, under whatever name.
bool IsEarlierPack(const std::string& path) {
  FileSystem& files = FileSystem::Get();
  for (std::string_view folder = FolderOf(path); !folder.empty(); folder = FolderOf(folder)) {
    if (files.IsFile(JoinPath(std::string(folder), kStandaloneMark))) return true;
  }
  if (!MatchesNameOrPath("*.zip", path)) return false;
  const Result<std::string> bytes = files.ReadFile(path);
  return bytes && bytes->ends_with(kPackMark);
}

std::optional<std::string> FindSyntaxError(const std::string& path) {
  const USLuaScope scope;
  if (FileSystem::Get().LoadScript(scope, path) == 0) return std::nullopt;
  return scope.GetValue<std::string>(-1, {});
}

}  // namespace

Status PackGame(const std::string& zipPath) {
  FileSystem& files = FileSystem::Get();
  ProjectSettings settings;
  std::vector<std::string> faults = Project::ReadFile(settings);
  const Result<std::vector<std::string>> paths = FindFiles("**");
  if (!paths) return paths.GetFailure();

  std::vector<ZipSource> sources;
  std::unordered_map<std::string, std::string> pathsInArchive;  // Which ignores its folders' case.
  bool hasBootScript = false;
  const std::string bootPath = files.Locate(settings.boot).path;
  for (const std::string& path : *paths) {
    const Location location = files.Locate(path);
    if (location.archive) return Failure{EINVAL, "it is packed already"};
    if (location.path == zipPath || MatchesAny(kNeverPacked, path) ||
        MatchesAny(settings.leftOutOfPack, path) || IsEarlierPack(path)) {
      continue;
    }
    if (MatchesNameOrPath("*.lua", path)) {
      if (std::optional<std::string> error = FindSyntaxError(path))
        faults.push_back(std::move(*error));
    }
    const auto [same, isNew] =
        pathsInArchive.try_emplace(JoinPath(FoldCase(FolderOf(path)), NameOf(path)), path);
    if (!isNew) faults.push_back(fmt::format("{} and {} would be one file", same->second, path));
    hasBootScript = hasBootScript || location.path == bootPath;
    sources.push_back({path, location.path, !MatchesAny(kCompressedAlready, path)});
  }
  if (!hasBootScript)
    faults.push_back(fmt::format("the boot script {} is missing or excluded", settings.boot));
  if (!faults.empty()) return Failure{EINVAL, fmt::format("{}", fmt::join(faults, "\n"))};
  if (Status made = disk::MakeFolders(std::string(FolderOf(zipPath))); !made) return made;
  return WriteZip(zipPath, sources, kPackMark);
}

}  // namespace tuff

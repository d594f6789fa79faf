#include "moai/project/Standalone.h"

#include <algorithm>
#include <cerrno>
#include <iomanip>
#include <map>
#include <sstream>

#include "moai/files/Disk.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"

namespace tuff::pack {
namespace {

constexpr std::string_view kMarkHeading = "tuff pack replaces these files.";

// The checksum of each file, by its path in the folder.
using Manifest = std::map<std::string, uint32_t>;

void AddToManifest(const std::string& root, const std::string& folder, Manifest& files) {
  for (const FolderEntry& entry : disk::List(JoinPath(root, folder))) {
    const std::string name = JoinPath(folder, entry.name);
    if (entry.kind == FileKind::Folder) {
      AddToManifest(root, name, files);
    } else {
      files[name] = *disk::ChecksumOf(JoinPath(root, name));
    }
  }
}

// A mark of version 1 has no list. Then the files that have the names of the draft's are taken to
// be the earlier ones.
Manifest ReadManifest(const std::string& folder, const Manifest& draft) {
  Manifest files;
  std::istringstream mark(*disk::ReadFile(JoinPath(folder, kStandaloneMark)));
  std::string line;
  if (std::getline(mark, line) && line == kMarkHeading) {
    for (uint32_t checksum = 0; mark >> checksum >> std::quoted(line);) {
      if (std::ranges::count(SplitPath(line), "..") == 0) files[line] = checksum;
    }
    return files;
  }
  for (const auto& [name, checksum] : draft)
    files[name] = *disk::ChecksumOf(JoinPath(folder, name));
  return files;
}

Status NameFailure(const std::string& path, const Status& status) {
  return Failure{status.GetFailure().code, fmt::format("{}: {}", path, status.GetReason())};
}

}  // namespace

Status CheckStandalonePlace(const std::string& folder) {
  const FileKind kind = disk::KindOf(folder);
  if (kind == FileKind::File ||
      (!disk::List(folder).empty() &&
       disk::KindOf(JoinPath(folder, kStandaloneMark)) == FileKind::Missing))
    return Failure{EEXIST,
                   fmt::format("{} exists, and is not a folder that tuff pack made", folder)};
  if (IsWithin(disk::RealPath(folder), disk::RealPath(FileSystem::Get().GetAbsoluteFilePath("."))))
    return Failure{EINVAL, fmt::format("{} would be replaced, and the game is in it", folder)};
  return {};
}

Status InstallStandalone(const std::string& draft, const std::string& folder) {
  Manifest files;
  AddToManifest(draft, "", files);
  Manifest unchanged = ReadManifest(folder, files);
  std::erase_if(unchanged, [&](const auto& file) {
    const std::string path = JoinPath(folder, file.first);
    const Result<uint32_t> checksum = disk::ChecksumOf(path);
    return disk::IsLink(path) || !checksum || *checksum != file.second;
  });
  std::ostringstream mark;
  mark << kMarkHeading << '\n';
  for (const auto& [name, checksum] : files) {
    const std::string path = JoinPath(folder, name);
    const bool exists = disk::IsLink(path) || disk::KindOf(path) != FileKind::Missing;
    if (exists && !unchanged.contains(name) && *disk::ChecksumOf(path) != checksum) {
      return Failure{EEXIST,
                     fmt::format("{} is not as tuff pack made it, so nothing is replaced", path)};
    }
    mark << checksum << ' ' << std::quoted(name) << '\n';
  }

  for (const auto& [name, checksum] : unchanged) {
    const std::string path = JoinPath(folder, name);
    if (const Status removed = disk::Remove(path); !removed) return NameFailure(path, removed);
  }
  if (const Status marked = disk::WriteFile(JoinPath(folder, kStandaloneMark), mark.str()); !marked)
    return NameFailure(folder, marked);
  for (const auto& [name, checksum] : files) {
    const std::string path = JoinPath(folder, name);
    Status moved = disk::MakeFolders(std::string(FolderOf(path)));
    if (moved) moved = disk::StatusOf(platform::Rename(JoinPath(draft, name), path));
    if (!moved) return NameFailure(path, moved);
  }
  return {};
}

}  // namespace tuff::pack

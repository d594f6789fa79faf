#include "moai/files/FileTree.h"

#include <algorithm>
#include <cerrno>

#include "moai/files/Path.h"
#include "moai/files/ZipArchive.h"

namespace tuff {
namespace {

// What follows the first `count` names of a path.
std::string SkipNames(std::string_view path, size_t count) {
  std::string rest;
  const std::vector<std::string_view> names = SplitPath(path);
  for (size_t i = count; i < names.size(); ++i) rest = JoinPath(std::move(rest), names[i]);
  return rest;
}

}  // namespace

Result<InputFilePtr> Location::OpenRead() const {
  return archive ? archive->OpenEntry(entry) : disk::OpenRead(path);
}

Result<std::string> Location::ReadFile() const {
  const Result<InputFilePtr> file = OpenRead();
  return file ? (*file)->ReadToEnd() : file.GetFailure();
}

Status Location::WriteFile(std::string_view bytes) const {
  return archive ? CheckWritable() : disk::WriteFile(path, bytes);
}

Status Location::CheckWritable() const {
  return archive ? Failure{EROFS, "a mounted archive is read-only"} : Status();
}

Location FileTree::Locate(const std::string& path) const {
  Location location;
  if (const MountPoint* mount = FindMount(path)) {
    location.archive = mount->archive;
    location.archiveDepth = mount->archiveDepth;
    location.entry = mount->archive->MatchCase(SkipNames(path, SplitPath(mount->path).size()));
    location.path = CleanPath(mount->path, location.entry);
    location.kind = mount->archive->KindOf(location.entry);
  } else {
    location.path = path;
    location.kind = disk::KindOf(path);
    if (location.kind == FileKind::Missing) {
      location.path = disk::MatchCase(path);
      if (location.path != path) location.kind = disk::KindOf(location.path);
    }
  }
  if (location.kind == FileKind::Missing && LeadsToMount(location.path)) {
    location.kind = FileKind::Folder;
  }
  return location;
}

Location FileTree::LocateForChange(const std::string& path) const {
  Location location = Locate(path);
  if (!location.archive && NameOf(location.path) != NameOf(path)) {
    location.path = JoinPath(std::string(FolderOf(location.path)), NameOf(path));
    location.kind = disk::KindOf(location.path);
  }
  return location;
}

std::vector<FolderEntry> FileTree::List(const Location& folder) const {
  std::vector<FolderEntry> entries =
      folder.archive ? folder.archive->List(folder.entry) : disk::List(folder.path);
  for (const MountPoint& mount : mMounts) {
    if (mount.path == folder.path || !IsWithin(folder.path, mount.path)) continue;
    const std::string name(SplitPath(mount.path)[SplitPath(folder.path).size()]);
    std::erase_if(entries, [&](const FolderEntry& entry) { return entry.name == name; });
    entries.push_back({name, FileKind::Folder});
  }
  std::sort(entries.begin(), entries.end(),
            [](const FolderEntry& a, const FolderEntry& b) { return a.name < b.name; });
  return entries;
}

void FileTree::Mount(const std::string& path, std::shared_ptr<ZipArchive> archive,
                     int archiveDepth) {
  Unmount(path);
  const auto shallower = std::find_if(mMounts.begin(), mMounts.end(), [&](const MountPoint& mount) {
    return mount.path.size() < path.size();
  });
  mMounts.insert(shallower, {path, FoldCase(path), std::move(archive), archiveDepth});
}

void FileTree::Unmount(const std::string& path) {
  std::erase_if(mMounts, [&](const MountPoint& mount) { return mount.path == path; });
}

const FileTree::MountPoint* FileTree::FindMount(const std::string& path) const {
  if (mMounts.empty()) return nullptr;
  const std::string folded = FoldCase(path);
  const MountPoint* otherCase = nullptr;
  for (const MountPoint& mount : mMounts) {
    if (IsWithin(mount.path, path)) {
      return otherCase && otherCase->foldedPath != mount.foldedPath ? otherCase : &mount;
    }
    if (!otherCase && IsWithin(mount.foldedPath, folded)) otherCase = &mount;
  }
  if (!otherCase) return nullptr;
  // A real folder with exactly the name asked for comes before a mount with nearly that name.
  std::string_view asSpelled = path;
  for (size_t extra = SplitPath(path).size() - SplitPath(otherCase->path).size(); extra > 0;
       --extra) {
    asSpelled = FolderOf(asSpelled);
  }
  return disk::KindOf(std::string(asSpelled)) == FileKind::Missing ? otherCase : nullptr;
}

bool FileTree::LeadsToMount(const std::string& path) const {
  return std::any_of(mMounts.begin(), mMounts.end(),
                     [&](const MountPoint& mount) { return IsWithin(path, mount.path); });
}

}  // namespace tuff

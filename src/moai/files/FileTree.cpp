#include "moai/files/FileTree.h"

#include <algorithm>
#include <cerrno>

#include "moai/files/Disk.h"
#include "moai/files/FileOverlay.h"
#include "moai/files/FileWitness.h"
#include "moai/files/Path.h"
#include "moai/files/ZipArchive.h"
#include "platform/Paths.h"

namespace tuff {
namespace {

// What follows the first `count` names of a path.
std::string SkipNames(std::string_view path, size_t count) {
  std::string rest;
  const std::vector<std::string_view> names = SplitPath(path);
  for (size_t i = count; i < names.size(); ++i) rest = JoinPath(std::move(rest), names[i]);
  return rest;
}

// The path with the letter case of the last names that it shares with `real`.
std::string TakeSpelling(std::string_view path, std::string_view real) {
  std::string ending;
  while (!IsRoot(path) && !real.empty() && FoldCase(NameOf(path)) == FoldCase(NameOf(real))) {
    ending.insert(0, '/' + std::string(NameOf(real)));
    path = FolderOf(path);
    real = FolderOf(real);
  }
  return CleanPath(path, '.' + ending);
}

// Writing to a device stores nothing.
bool IsDevice(const Location& location) {
  return location.kind == FileKind::File &&
         (platform::IsDevicePath(location.path) || !disk::StampOf(location.path).exists);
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
  const Status writable = CheckWritable();
  return writable ? disk::WriteFile(path, bytes) : writable;
}

Status Location::CheckWritable() const {
  return archive ? Failure{EROFS, "a mounted archive is read-only"} : readiness;
}

Location FileTree::Locate(const std::string& givenPath) const {
  const std::string path = mOverlay ? mOverlay->GetOriginalPath(givenPath) : givenPath;
  Location location;
  if (const MountPoint* mount = FindMount(path)) {
    location.archive = mount->archive;
    location.archiveDepth = mount->archiveDepth;
    location.entry = mount->archive->MatchCase(SkipNames(path, SplitPath(mount->path).size()));
    location.shownPath = location.path = CleanPath(mount->path, "./" + location.entry);
    location.kind = mount->archive->KindOf(location.entry);
  } else {
    location = LocateOnDisk(path);
    if (location.kind == FileKind::Missing) {
      std::string matched = MatchCaseOnDisk(path);
      if (matched != path) location = LocateOnDisk(std::move(matched));
    } else if (const std::string real = platform::SpellPath(location.path); !real.empty()) {
      std::string respelt = TakeSpelling(path, real);
      if (respelt != path) location = LocateOnDisk(std::move(respelt));
    }
  }
  if (location.kind == FileKind::Missing && LeadsToMount(location.shownPath)) {
    location.kind = FileKind::Folder;
  }
  return location;
}

Location FileTree::LocateOnDisk(std::string path) const {
  Location location;
  location.path = mOverlay ? mOverlay->Find(path) : path;
  location.shownPath = std::move(path);
  location.kind = disk::KindOf(location.path);
  return location;
}

std::vector<FolderEntry> FileTree::ListOnDisk(const std::string& folder) const {
  return mOverlay ? mOverlay->List(folder) : disk::List(folder);
}

// Replaces each missing name by one that differs only in letter case, as far as there are any. Of
// several it takes the first in byte order, so that the choice is the same on every machine.
std::string FileTree::MatchCaseOnDisk(const std::string& path) const {
  std::string matched(RootOf(path));
  bool isLost = false;
  for (const std::string_view name : SplitPath(std::string_view(path).substr(matched.size()))) {
    std::string best;
    if (!isLost && LocateOnDisk(JoinPath(matched, name)).kind == FileKind::Missing) {
      const std::string wanted = FoldCase(name);
      for (const FolderEntry& entry : ListOnDisk(matched)) {
        if (FoldCase(entry.name) == wanted && (best.empty() || entry.name < best))
          best = entry.name;
      }
      isLost = best.empty();
    }
    matched = JoinPath(std::move(matched), best.empty() ? name : best);
  }
  return matched;
}

Location FileTree::LocateByExactName(const std::string& path) const {
  Location location = Locate(path);
  if (location.archive || IsRoot(location.shownPath) || NameOf(location.shownPath) == NameOf(path))
    return location;
  return LocateOnDisk(JoinPath(std::string(FolderOf(location.shownPath)), NameOf(path)));
}

Location FileTree::LocateForChange(const std::string& path) const {
  return PrepareChange(LocateByExactName(path));
}

Location FileTree::LocateForTreeChange(const std::string& path) const {
  Location location = LocateForChange(path);
  if (location.archive || !location.readiness) return location;
  const bool isGuarded = mOverlay && mOverlay->Guards(location.shownPath);
  if (isGuarded && IsDevice(location)) {
    location.readiness = Failure::FromCode(EACCES);
  } else if (location.kind == FileKind::Folder) {
    location.readiness = PrepareEntries(location);
    if (!location.readiness) return location;
    for (const auto& witness : mWitnesses) witness->BeforeTreeChange(location);
    if (isGuarded) mOverlay->Cover(location.shownPath);
  }
  return location;
}

Location FileTree::PrepareChange(Location location) const {
  if (location.archive || IsDevice(location)) return location;
  for (const auto& witness : mWitnesses) witness->BeforeChange(location);
  if (mOverlay && mOverlay->Guards(location.shownPath)) {
    location.readiness = mOverlay->PrepareChange(location.shownPath);
    location.path = mOverlay->GetCopyPath(location.shownPath);
  }
  return location;
}

// If the folder is a link, its target is not part of the change.
Status FileTree::PrepareEntries(const Location& folder) const {
  if (disk::IsLink(folder.shownPath)) return {};
  for (const FolderEntry& entry : List(folder)) {
    const Location inner = PrepareChange(LocateOnDisk(JoinPath(folder.shownPath, entry.name)));
    Status status = inner.readiness;
    if (status && inner.kind == FileKind::Folder) status = PrepareEntries(inner);
    if (!status) return status;
  }
  return {};
}

std::vector<FolderEntry> FileTree::List(const Location& folder) const {
  const std::string& path = folder.shownPath;
  std::vector<FolderEntry> entries =
      folder.archive ? folder.archive->List(folder.entry) : ListOnDisk(path);
  for (const MountPoint& mount : mMounts) {
    if (mount.path == path || !IsWithin(path, mount.path)) continue;
    const std::string name(SplitPath(mount.path)[SplitPath(path).size()]);
    std::erase_if(entries, [&](const FolderEntry& entry) { return entry.name == name; });
    entries.push_back({name, FileKind::Folder});
  }
  std::ranges::sort(entries, {}, &FolderEntry::name);
  return entries;
}

void FileTree::Mount(const std::string& path, std::shared_ptr<ZipArchive> archive,
                     int archiveDepth) {
  Unmount(path);
  const auto shallower = std::ranges::find_if(
      mMounts, [&](const MountPoint& mount) { return mount.path.size() < path.size(); });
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
  return std::ranges::any_of(mMounts,
                             [&](const MountPoint& mount) { return IsWithin(path, mount.path); });
}

}  // namespace tuff

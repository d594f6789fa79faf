#include "moai/files/FileOverlay.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <random>

#include "moai/files/Path.h"
#include "platform/Paths.h"

namespace tuff {

namespace fs = std::filesystem;
using platform::ToNative;

Result<std::shared_ptr<FileOverlay>> FileOverlay::Create(const std::string& parent) {
  std::error_code error;
  std::random_device random;
  const std::string folder =
      parent.empty() ? platform::FromNative(fs::temp_directory_path(error)) : parent;
  if (error) return disk::StatusOf(error).GetFailure();
  const std::string root =
      JoinPath(disk::RealPath(folder), fmt::format("tuff-replay-{:08x}{:08x}", random(), random()));
  if (!fs::create_directories(ToNative(root), error))
    return error ? disk::StatusOf(error).GetFailure() : Failure::FromCode(EEXIST);
  auto overlay = std::make_shared<FileOverlay>(root);
  fs::permissions(ToNative(root), fs::perms::owner_all, error);
  if (error) return disk::StatusOf(error).GetFailure();
  return overlay;
}

void FileOverlay::DeleteCopies() const { std::ignore = disk::RemoveAll(mRoot); }

std::string FileOverlay::GetCopyPath(const std::string& path) const {
  std::string copy = mRoot + platform::DriveToFolders(path);
  if (copy.ends_with('/')) copy.pop_back();
  return copy;
}

std::string FileOverlay::GetOriginalPath(const std::string& path) const {
  if (!IsWithin(mRoot, path)) return path;
  return platform::FoldersToDrive(path == mRoot ? "/" : path.substr(mRoot.size()));
}

std::vector<std::string> FileOverlay::ListCovered() const {
  std::vector<std::string> outermost;
  std::ranges::copy_if(mCovered, std::back_inserter(outermost),
                       [&](const std::string& path) { return FindCover(path) == path; });
  return outermost;
}

std::string_view FileOverlay::FindCover(std::string_view path) const {
  std::string_view cover;
  for (; !IsRoot(path); path = FolderOf(path)) {
    if (mCovered.contains(path)) cover = path;
  }
  return cover;
}

std::string FileOverlay::Find(const std::string& path) const {
  return FindCover(path).empty() ? path : GetCopyPath(path);
}

std::vector<FolderEntry> FileOverlay::List(const std::string& folder) const {
  if (!FindCover(folder).empty()) return disk::List(GetCopyPath(folder));
  const auto isCovered = [&](const FolderEntry& entry) {
    return mCovered.contains(JoinPath(folder, entry.name));
  };
  std::vector<FolderEntry> entries = disk::List(folder);
  std::erase_if(entries, isCovered);
  std::ranges::copy_if(disk::List(GetCopyPath(folder)), std::back_inserter(entries), isCovered);
  return entries;
}

Status FileOverlay::PrepareChange(const std::string& path) {
  const std::string_view cover = FindCover(path);
  if (cover.empty() && disk::KindOf(path) == FileKind::Folder)
    return disk::MakeFolders(GetCopyPath(path));

  // Folders that are missing on the way are covered too, since the change may make them.
  std::string top(cover.empty() ? path : cover);
  while (!IsRoot(top) && KindOf(std::string(FolderOf(top))) != FileKind::Folder)
    top = FolderOf(top);
  if (Status made = disk::MakeFolders(GetCopyPath(std::string(FolderOf(top)))); !made) return made;
  if (top != cover && disk::KindOf(top) == FileKind::File) {
    std::error_code error;
    const fs::path copy = ToNative(GetCopyPath(top));
    fs::copy_file(ToNative(top), copy, fs::copy_options::overwrite_existing, error);
    if (error) return disk::StatusOf(error);
    fs::last_write_time(copy, fs::last_write_time(ToNative(top), error), error);
  }
  Cover(top);
  return ReplaceLinks(path);
}

// A link that a script has made among the copies could lead a change out to the disk's own files.
Status FileOverlay::ReplaceLinks(const std::string& path) const {
  fs::path place = ToNative(mRoot);
  const std::string mirrored = platform::DriveToFolders(path);
  for (const std::string_view name : SplitPath(mirrored)) {
    place /= ToNative(name);
    std::error_code error;
    if (!fs::is_symlink(place, error)) continue;
    const fs::path target = fs::canonical(place, error);
    if (!error && IsWithin(mRoot, platform::FromNative(target))) continue;
    const bool isBroken = static_cast<bool>(error);
    if (fs::remove(place, error) && !isBroken)
      fs::copy(target, place, fs::copy_options::recursive | fs::copy_options::skip_symlinks, error);
    if (error) return disk::StatusOf(error);
  }
  return {};
}

}  // namespace tuff

#include "moai/files/FileOperations.h"

#include <algorithm>
#include <cerrno>

#include "moai/files/Disk.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"

namespace tuff {
namespace {

constexpr size_t kMaxCopiedEntries = 1000000;
constexpr uint64_t kMaxUnpackedByCopy = 4 * kMaxDataSize;

// Such a path would otherwise stand for the working directory.
bool NamesNothing(std::string_view path) { return path.empty() || path.front() == '\0'; }

// Returns the disk path at which a file or a whole folder may be renamed or removed.
Result<std::string> WritablePath(std::string_view path) {
  if (NamesNothing(path)) return Failure::FromCode(ENOENT);
  const Location location = FileSystem::Get().LocateForTreeChange(path);
  if (const Status writable = location.CheckWritable(); !writable) return writable.GetFailure();
  return location.path;
}

bool IsFolderWithEntries(std::string_view path) {
  FileSystem& files = FileSystem::Get();
  files.CompleteSaves(path);
  const Location folder = files.GetTree().LocateByExactName(files.Resolve(path));
  return folder.kind == FileKind::Folder && !folder.archive && !disk::IsLink(folder.path) &&
         !files.GetTree().List(folder).empty();
}

struct CopyStep {
  Location source;
  std::string target;
  size_t parent = 0;  // The index of its folder's step. The first step has none.
};

// Whether `child` is a link to a folder on the way to it, or above one.
bool LeadsBack(const std::vector<CopyStep>& steps, size_t parent, const std::string& child) {
  if (!disk::IsLink(child)) return false;
  const std::string destination = disk::RealPath(child);
  for (;; parent = steps[parent].parent) {
    if (IsWithin(destination, disk::RealPath(steps[parent].source.path))) return true;
    if (parent == 0) return false;
  }
}

// All the steps are listed before anything is written, so that a tree may be copied into itself.
Result<std::vector<CopyStep>> PlanCopy(FileSystem& files, CopyStep root) {
  std::vector<CopyStep> steps{std::move(root)};
  uint64_t unpacked = 0;
  for (size_t next = 0; next < steps.size(); ++next) {
    const CopyStep step = steps[next];
    if (step.source.kind == FileKind::Folder) {
      const Result<std::vector<FolderEntry>> entries = files.List(step.source.shownPath);
      for (const FolderEntry& entry : *entries) {
        const std::string path = JoinPath(step.source.shownPath, entry.name);
        if (LeadsBack(steps, next, path)) continue;
        steps.push_back({files.GetTree().Locate(path), JoinPath(step.target, entry.name), next});
      }
    } else if (step.source.archive) {
      const Result<InputFilePtr> file = step.source.OpenRead();
      if (!file) return file.GetFailure();
      unpacked += (*file)->GetLength();
    }
    if (steps.size() > kMaxCopiedEntries || unpacked > kMaxUnpackedByCopy) {
      return Failure{EFBIG, "one copy may make a million entries and unpack 4 GiB"};
    }
  }
  return steps;
}

Status TakeCopyStep(const FileTree& tree, const CopyStep& step) {
  const Location target = tree.LocateForChange(step.target);
  if (Status writable = target.CheckWritable(); !writable) return writable;
  if (step.source.kind == FileKind::Folder) return disk::MakeFolders(target.path);
  const Result<InputFilePtr> file = step.source.OpenRead();
  return file ? disk::WriteFile(target.path, **file) : file.GetFailure();
}

}  // namespace

Status CopyPath(std::string_view from, std::string_view to) {
  FileSystem& files = FileSystem::Get();
  Location source = files.Locate(from);
  if (NamesNothing(from) || NamesNothing(to) || source.kind == FileKind::Missing)
    return Failure::FromCode(ENOENT);
  const Location target = files.LocateForChange(to);
  if (Status writable = target.CheckWritable(); !writable) return writable;
  const bool isIntoItself = IsWithin(source.shownPath, target.shownPath);
  Result<std::vector<CopyStep>> steps = PlanCopy(files, {std::move(source), target.shownPath});
  if (!steps) return steps.GetFailure();
  // The deepest entries go first. Otherwise an earlier copy would be overwritten before it is read.
  if (isIntoItself) std::reverse(steps->begin(), steps->end());
  for (const CopyStep& step : *steps) {
    if (Status status = TakeCopyStep(files.GetTree(), step); !status) return status;
  }
  return {};
}

Status RenamePath(std::string_view from, std::string_view to) {
  const Result<std::string> source = WritablePath(from);
  if (!source) return source.GetFailure();
  const Result<std::string> target = WritablePath(to);
  if (!target) return target.GetFailure();
  return disk::StatusOf(platform::Rename(*source, *target));
}

Status RemovePath(std::string_view path) {
  // This is refused early, before an overlay copies the whole tree or a recording stores it.
  if (!NamesNothing(path) && IsFolderWithEntries(path)) return Failure::FromCode(ENOTEMPTY);
  const Result<std::string> target = WritablePath(path);
  return target ? disk::Remove(*target) : target.GetFailure();
}

Status RemoveTree(std::string_view path) {
  const Result<std::string> target = WritablePath(path);
  return target ? disk::RemoveAll(*target) : target.GetFailure();
}

}  // namespace tuff

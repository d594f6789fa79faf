#include "moai/files/FileSystem.h"

#include <cerrno>

#include "moai/core/FrameHooks.h"
#include "moai/core/Notices.h"
#include "moai/core/Unicode.h"
#include "moai/files/Disk.h"
#include "moai/files/FileObserver.h"
#include "moai/files/Path.h"
#include "moai/files/Reloadable.h"
#include "moai/files/SaveLedger.h"
#include "moai/files/TaskService.h"
#include "moai/files/ZipArchive.h"
#include "platform/Paths.h"
#include "uslua/USLuaChunk.h"

namespace tuff {
namespace {

constexpr int kMaxArchiveDepth = 4;

// Drops a first line such as "#!/usr/bin/env tuff", but keeps the line numbers.
std::string_view SkipInterpreterLine(std::string_view code) {
  if (!code.starts_with('#')) return code;
  code.remove_prefix(std::min(code.find('\n'), code.size()));
  const bool compiled = code.size() > 1 && code[1] == LUA_SIGNATURE[0];
  return code.substr(compiled ? 1 : 0);
}

Status MakeFoldersIn(const FileTree& tree, const std::string& path) {
  const Location folder = tree.LocateForChange(path);
  const Status writable = folder.CheckWritable();
  return writable ? disk::MakeFolders(folder.path) : writable;
}

// Paths that the game changes are not watched for edits.
Location Unwatched(Location location) {
  FileObserver::NoteChange(location.shownPath);
  if (location.path != location.shownPath) FileObserver::NoteChange(location.path);
  return location;
}

}  // namespace

bool IsChanged(const FileChange& change, const std::string& absolutePath) {
  return absolutePath == change.path || FoldCase(absolutePath) == FoldCase(change.path);
}

FileSystem::FileSystem() {
  std::error_code error;
  mWorkingDirectory = platform::FromNative(std::filesystem::current_path(error));
  if (error) mWorkingDirectory = "/";
  FrameHooks::Get().Add([this](double /*seconds*/) {
    if (mLedger) mLedger->Flush();
  });
}

std::string FileSystem::GetAbsoluteFilePath(std::string_view path) const {
  return CleanPath(mWorkingDirectory, path);
}

std::string FileSystem::GetAbsoluteFolderPath(std::string_view path) const {
  return JoinPath(GetAbsoluteFilePath(path), "");
}

std::string FileSystem::GetRelativePath(std::string_view path) const {
  std::string relative = RelativePath(mWorkingDirectory, GetAbsoluteFilePath(path));
  return NameOf(path).empty() ? JoinPath(std::move(relative), "") : relative;
}

std::string FileSystem::GetWorkingDirectory() const { return JoinPath(mWorkingDirectory, ""); }

Status FileSystem::SetWorkingDirectory(std::string_view path) {
  const Location folder = Locate(path);
  if (folder.kind != FileKind::Folder) {
    return Failure::FromCode(folder.kind == FileKind::File ? ENOTDIR : ENOENT);
  }
  mWorkingDirectory = folder.shownPath;
  MoveProcess();
  return {};
}

void FileSystem::SetProcessFollows(bool follows) {
  mProcessFollows = follows;
  MoveProcess();
}

void FileSystem::MoveProcess() const {
  if (!mProcessFollows) return;
  for (std::string_view folder = mWorkingDirectory;; folder = FolderOf(folder)) {
    std::error_code notOnDisk;
    std::filesystem::current_path(platform::ToNative(folder), notOnDisk);
    if (!notOnDisk || IsRoot(folder)) return;
  }
}

Result<std::vector<FolderEntry>> FileSystem::List(std::string_view folder) {
  const Location location = Locate(folder);
  if (location.kind != FileKind::Folder) return Failure::FromCode(ENOENT);
  if (!location.archive) {
    for (const auto& witness : mTree.GetWitnesses()) witness->BeforeListing(location);
  }
  return mTree.List(location);
}

Result<std::string> FileSystem::ReadText(std::string_view path) {
  Result<std::string> bytes = ReadFile(path);
  return bytes ? DecodeText(std::move(*bytes)).ToResult() : bytes;
}

Result<std::string> FileSystem::ReadScript(std::string_view path) {
  Result<std::string> text = ReadFile(path);
  if (text) text = DecodeIfMarked(std::move(*text)).ToResult();
  if (text) text->erase(0, text->size() - SkipInterpreterLine(*text).size());
  if (const auto* observer = FileObserver::Find(); observer && observer->prepareScript && text) {
    *text = observer->prepareScript(path, std::move(*text));
  }
  return text;
}

int FileSystem::LoadScript(lua_State* L, std::string_view path) {
  const Result<std::string> text = ReadScript(path);
  if (!text) {
    USLuaPush(L, fmt::format("cannot open {}: {}", path, text.GetReason()));
    return LUA_ERRFILE;
  }
  return USLuaLoad(L, *text, fmt::format("@{}", path).c_str());
}

Status FileSystem::WriteFile(std::string_view path, std::string_view bytes) {
  return LocateForChange(path).WriteFile(bytes);
}

Status FileSystem::MakeFolders(std::string_view path) {
  const Location folder = Locate(path);
  if (folder.archive && folder.kind == FileKind::Folder) return {};
  return MakeFoldersIn(mTree, folder.shownPath);
}

void FileSystem::CreateOnFirstUse(std::string_view folder, std::function<void()> onUse) {
  mUnusedFolders.push_back({GetAbsoluteFilePath(folder), std::move(onUse)});
  mTree.RemoveWitness(mLedger);
  mLedger = std::make_shared<SaveLedger>(mUnusedFolders.back().path);
  mTree.AddWitness(mLedger);
}

Status FileSystem::Mount(std::string_view path, std::string_view archivePath) {
  const Location source = Locate(archivePath);
  if (source.archiveDepth >= kMaxArchiveDepth) {
    return Failure{ELOOP, fmt::format("archives may be nested only {} deep", kMaxArchiveDepth)};
  }
  Result<InputFilePtr> file = source.OpenRead();
  if (!file) return file.GetFailure();
  const Result<std::shared_ptr<ZipArchive>> archive = ZipArchive::Open(std::move(*file));
  if (!archive) return archive.GetFailure();
  if (const auto& rejected = (*archive)->GetRejectedNames(); !rejected.empty()) {
    Notices::Add<"zip.entriesLeftOut",
                 R"("{}": left out {} of its entries, such as "{:.200}", whose names lead outside )"
                 "the archive or are too long, or that are symbolic links to nothing in it">(
        archivePath, rejected.size(), rejected.front());
  }
  mTree.Mount(mTree.LocateByExactName(Resolve(path)).shownPath, *archive, source.archiveDepth + 1);
  return {};
}

void FileSystem::Unmount(std::string_view path) {
  mTree.Unmount(mTree.LocateByExactName(Resolve(path)).shownPath);
}

Location FileSystem::Locate(std::string_view path) {
  Location location = LocateQuietly(path);
  if (location.kind == FileKind::Missing || !USLuaRuntime::Get().GetLog().IsStrict())
    return location;
  const std::string clean = GetAbsoluteFilePath(path);
  // A full path from Windows has backslashes, and is no game's own spelling.
  const bool hasBackslash =
      path.find('\\') != std::string_view::npos && platform::DriveOf(path).empty();
  if ((location.path != clean && location.shownPath != clean) || hasBackslash) {
    Notices::Add<"file.otherCase", R"("{}" was taken as "{}"; its letter case or slashes differ)">(
        path, RelativePath(mWorkingDirectory, location.shownPath));
  }
  return location;
}

Location FileSystem::LocateQuietly(std::string_view path) {
  const std::string clean = Resolve(path);
  if (auto* tasks = TaskService::Find()) tasks->CompleteSaves(clean);
  Location location = mTree.Locate(clean);
  if (!location.archive) {
    for (const auto& witness : mTree.GetWitnesses()) witness->BeforeUse(location);
  }
  return location;
}

void FileSystem::CompleteSaves(std::string_view path) {
  if (auto* tasks = TaskService::Find()) tasks->CompleteSaves(Resolve(path));
}

Location FileSystem::LocateForChange(std::string_view path) {
  CompleteSaves(path);
  return Unwatched(mTree.LocateForChange(Resolve(path)));
}

Location FileSystem::LocateForEdit(std::string_view path) {
  return Unwatched(mTree.LocateForEdit(Locate(path).shownPath));
}

Location FileSystem::LocateForTreeChange(std::string_view path) {
  CompleteSaves(path);
  return Unwatched(mTree.LocateForTreeChange(Resolve(path)));
}

std::string FileSystem::Resolve(std::string_view path) {
  std::string clean = GetAbsoluteFilePath(path);
  // After a failure the folder stays listed, and the operation that needed it reports the reason.
  std::erase_if(mUnusedFolders, [&](const UnusedFolder& folder) {
    const bool isMade = IsWithin(folder.path, clean) && MakeFoldersIn(mTree, folder.path);
    if (isMade && folder.onUse) folder.onUse();
    return isMade;
  });
  if (const auto* observer = FileObserver::Find(); observer && observer->seeUse)
    observer->seeUse(clean);
  return clean;
}

}  // namespace tuff

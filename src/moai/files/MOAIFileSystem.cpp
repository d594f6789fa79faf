#include "moai/files/MOAIFileSystem.h"

#include <cerrno>

#include "moai/core/Notices.h"
#include "moai/files/FileOperations.h"
#include "moai/files/FileSystem.h"
#include "moai/files/UserFiles.h"

using tuff::FileKind;
using tuff::FileSystem;

namespace {

template <auto kMethod>
auto OnPath(std::string_view path) {
  return (FileSystem::Get().*kMethod)(path);
}

template <FileKind kKind>
std::optional<std::vector<std::string>> ListNames(std::string_view path) {
  const auto entries = FileSystem::Get().List(path);
  if (!entries) return std::nullopt;
  std::vector<std::string> names;
  for (const tuff::FolderEntry& entry : *entries) {
    if (entry.kind == kKind) names.push_back(entry.name);
  }
  return names;
}

bool CheckFileExists(std::string_view path) {
  const bool exists = FileSystem::Get().IsFile(path);
  if (!exists) tuff::NoteUserRead(path);
  return exists;
}

bool DeleteEntry(std::string_view path, FileKind kind, bool recursive) {
  const FileKind found = FileSystem::Get().LocateForChange(path).kind;
  if (found != kind) return found == FileKind::Missing;
  return static_cast<bool>(recursive ? tuff::RemoveTree(path) : tuff::RemoveUserFile(path));
}

bool RenameFile(std::string_view from, std::string_view to) {
  if (FileSystem::Get().LocateForChange(from).kind != FileKind::File) return false;
  return static_cast<bool>(tuff::MoveUserFile(from, to));
}

// A missing file needs no explanation beyond the result; the other failures do.
bool Explain(const tuff::Status& status, std::string_view verb, std::string_view path) {
  if (!status && status.GetFailure().code != ENOENT) {
    tuff::Notices::Add<"file.failed", R"(cannot {} "{}": {})">(verb, path, status.GetReason());
  }
  return static_cast<bool>(status);
}

bool MountOrUnmount(std::string_view path, std::optional<std::string_view> archive) {
  if (archive) return Explain(FileSystem::Get().Mount(path, *archive), "mount", *archive);
  FileSystem::Get().Unmount(path);
  return true;
}

}  // namespace

void MOAIFileSystem::RegisterLuaClass(USLuaState& state) {
  state.Function<&CheckFileExists>("checkFileExists", "Whether there is such a file.", "filename");
  state.Function<&OnPath<&FileSystem::IsFolder>>("checkPathExists",
                                                 "Whether there is such a folder.", "path");
  state.Function<&ListNames<FileKind::File>>(
      "listFiles", "The names of a folder's files; nothing if it is missing.", Opt("path", "."));
  state.Function<&ListNames<FileKind::Folder>>(
      "listDirectories", "The names of a folder's folders; nothing if it is missing.",
      Opt("path", "."));

  state.Function<&OnPath<&FileSystem::GetAbsoluteFilePath>>(
      "getAbsoluteFilePath", "The path from the root, whether or not it exists.", "filename");
  state.Function<&OnPath<&FileSystem::GetAbsoluteFolderPath>>(
      "getAbsoluteDirectoryPath", "The path from the root, ending in a slash.", "path");
  state.Function<&OnPath<&FileSystem::GetRelativePath>>(
      "getRelativePath", "The path from the working directory.", "path");
  state.Function("getWorkingDirectory", "Where relative paths start, ending in a slash.",
                 [] { return FileSystem::Get().GetWorkingDirectory(); });
  state.Function(
      "setWorkingDirectory", "Enters a folder, on disk or in an archive; gives success.",
      [](std::string_view path) {
        return static_cast<bool>(FileSystem::Get().SetWorkingDirectory(path));
      },
      "path");
  state.Function<&MountOrUnmount>(
      "mountVirtualDirectory", "Shows a zip file as a read-only folder, or without one unmounts.",
      "path", Opt("archive"));

  state.Function(
      "affirmPath", "Makes a folder and those above it.",
      [](std::string_view path) {
        const tuff::Status status = FileSystem::Get().MakeFolders(path);
        if (!status) USWarn<"file.cannotMake", R"(cannot make "{}": {})">(path, status.GetReason());
      },
      "path");
  state.Function(
      "copy", "Copies a file or a tree, overwriting files and making folders; gives success.",
      [](std::string_view from, std::string_view to) {
        return static_cast<bool>(tuff::CopyUserFile(from, to));
      },
      "srcPath", "destPath");
  state.Function<&RenameFile>("rename", "Moves a file; gives success.", "oldPath", "newPath");
  state.Function(
      "deleteFile", "Deletes a file; gives true if it is gone.",
      [](std::string_view path) { return DeleteEntry(path, FileKind::File, false); }, "filename");
  state.Function(
      "deleteDirectory", "Deletes a folder, which must be empty unless `recursive`.",
      [](std::string_view path, bool recursive) {
        return DeleteEntry(path, FileKind::Folder, recursive);
      },
      "path", Opt("recursive", false));
}

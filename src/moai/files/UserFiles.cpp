#include "moai/files/UserFiles.h"

#include <cerrno>

#include "moai/core/Notices.h"
#include "moai/files/FileOperations.h"
#include "moai/files/FileSystem.h"
#include "moai/files/FileVersions.h"
#include "moai/files/WrittenFiles.h"

namespace tuff {
namespace {

Status ChangeUserFile(std::string_view path, const std::function<Status()>& change) {
  const Location file = FileSystem::Get().LocateForChange(path);
  if (file.archive) return change();
  Status status = FileVersions::Get().Change(file.path, change);
  FileVersions::Get().Report();
  return status;
}

Status TransferUserFile(const char* verb, std::string_view from, std::string_view to,
                        Status (*transfer)(std::string_view, std::string_view)) {
  Status status = ChangeUserFile(to, [&] { return transfer(from, to); });
  if (!status && FileSystem::Get().Locate(from).kind != FileKind::Missing)
    Notices::Add<"file.transferFailed", R"(cannot {} "{}" to "{}": {})">(verb, from, to,
                                                                         status.GetReason());
  return status;
}

// What a script has written so far moves with the file. Another copy's version is kept first, since
// a save that is renamed is often a backup that the next one replaces.
Status RenameWithContent(std::string_view from, std::string_view to) {
  WrittenFiles::Get().Settle(FileSystem::Get().LocateForChange(from).path);
  return ChangeUserFile(from, [&] { return RenamePath(from, to); });
}

Status MoveToAnyDevice(std::string_view from, std::string_view to) {
  if (Status renamed = RenameWithContent(from, to); renamed.GetFailure().code != EXDEV)
    return renamed;
  const Status copied = CopyPath(from, to);
  return copied ? RemovePath(from) : copied;
}

}  // namespace

void NoteUserRead(std::string_view path) {
  FileVersions::Get().NoteRead(FileSystem::Get().Locate(path));
}

Status WriteUserFile(std::string_view path, std::string_view bytes) {
  Status status = FileVersions::Get().WriteFile(FileSystem::Get().LocateForChange(path), bytes);
  FileVersions::Get().Report();
  return status;
}

Status RemoveUserFile(std::string_view path) {
  return ChangeUserFile(path, [&] { return RemovePath(path); });
}

Status RenameUserFile(std::string_view from, std::string_view to) {
  return TransferUserFile("rename", from, to, RenameWithContent);
}

Status MoveUserFile(std::string_view from, std::string_view to) {
  return TransferUserFile("move", from, to, MoveToAnyDevice);
}

Status CopyUserFile(std::string_view from, std::string_view to) {
  return TransferUserFile("copy", from, to, CopyPath);
}

}  // namespace tuff

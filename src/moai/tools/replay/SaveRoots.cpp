#include "moai/tools/replay/SaveRoots.h"

#include "moai/files/Disk.h"
#include "moai/files/FileSystem.h"
#include "moai/files/Path.h"
#include "moai/project/Game.h"
#include "platform/Paths.h"

namespace tuff {

SaveRoots::SaveRoots() {
  const std::string game = FileSystem::Get().GetAbsoluteFilePath(".");
  mFolders = {GetDocumentFolder(), game, std::string(FolderOf(game)),
              CleanPath("/", platform::GetHomeFolder()), "/"};
}

// The innermost root wins. Of equal ones the last does, since a game is seldom kept in the same
// folder on two machines.
tape::Found SaveRoots::Name(tape::Found::Kind kind, const std::string& path) const {
  tape::Root best = tape::Root::Disk;
  for (size_t index = mFolders.size(); index-- > 0;) {
    const std::string& folder = mFolders.at(index);
    if (folder != path && IsWithin(folder, path) && folder.size() > Get(best).size())
      best = static_cast<tape::Root>(index);
  }
  const bool isOutside = best == tape::Root::Disk;
  return {kind, best, RelativePath(Get(best), isOutside ? platform::DriveToFolders(path) : path),
          ""};
}

std::string SaveRoots::GetPath(const tape::Found& found) const {
  const std::string path = JoinPath(Get(found.root), found.path);
  return found.root == tape::Root::Disk ? platform::FoldersToDrive(path) : path;
}

std::string ChecksumOfFile(const std::string& path) {
  const Result<uint32_t> checksum = disk::ChecksumOf(path);
  return checksum ? fmt::format("{:08x}", *checksum) : "";
}

}  // namespace tuff

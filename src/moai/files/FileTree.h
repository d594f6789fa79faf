#pragma once

#include "moai/files/Disk.h"

namespace tuff {

class ZipArchive;

// Where a path leads: to the disk, or into an archive.
struct Location {
  std::shared_ptr<ZipArchive> archive;
  std::string entry;  // The path within the archive.
  std::string path;   // Clean, in the letter case of what is there.
  FileKind kind = FileKind::Missing;
  int archiveDepth = 0;

  Result<InputFilePtr> OpenRead() const;
  Result<std::string> ReadFile() const;
  Status WriteFile(std::string_view bytes) const;
  // Fails in an archive.
  Status CheckWritable() const;
};

// The disk with archives mounted over it. It takes clean paths (see Path.h). A copy is a snapshot
// of the mounts that another thread may use.
class FileTree {
 public:
  // Forgives letter case throughout the path.
  Location Locate(const std::string& path) const;
  // Forgives it only in the folders, so that a change never hits a file of another name.
  Location LocateForChange(const std::string& path) const;
  // In order of name.
  std::vector<FolderEntry> List(const Location& folder) const;

  void Mount(const std::string& path, std::shared_ptr<ZipArchive> archive, int archiveDepth);
  void Unmount(const std::string& path);

 private:
  struct MountPoint {
    std::string path;
    std::string foldedPath;
    std::shared_ptr<ZipArchive> archive;
    int archiveDepth;
  };

  const MountPoint* FindMount(const std::string& path) const;
  bool LeadsToMount(const std::string& path) const;

  std::vector<MountPoint> mMounts;  // Deepest first.
};

}  // namespace tuff

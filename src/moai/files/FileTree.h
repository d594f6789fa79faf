#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "moai/files/FolderEntry.h"
#include "moai/files/InputFile.h"

namespace tuff {

class FileOverlay;
class FileWitness;
class ZipArchive;

// Where a path leads: to the disk, or into an archive.
struct TUFF_API Location {
  std::shared_ptr<ZipArchive> archive;
  std::string entry;  // The path within the archive.
  std::string path;   // The clean path, in the letter case of the file that is there.
  // The path as the game knows it. It differs from `path` if that is an overlay's copy.
  std::string shownPath;
  Status readiness;  // Fails if the overlay could not make the copy that a change needs.
  FileKind kind = FileKind::Missing;
  int archiveDepth = 0;

  Result<InputFilePtr> OpenRead() const;
  Result<std::string> ReadFile() const;
  Status WriteFile(std::string_view bytes) const;
  // Fails in an archive, or if `readiness` is a failure.
  Status CheckWritable() const;
};

// The disk with archives mounted over it. It takes clean paths (see Path.h). A copy is a snapshot
// of the mounts that another thread may use.
class TUFF_API FileTree {
 public:
  // A name that does not exist matches one that differs only in letter case.
  Location Locate(const std::string& givenPath) const;
  // Only folders match in another case, so that a change never hits a file of another name.
  Location LocateByExactName(const std::string& path) const;

  // Every change to a file must go to the `path` that one of the next three gives. They notify the
  // witnesses, and lead into the overlay if there is one. This one takes the file's name exactly.
  Location LocateForChange(const std::string& path) const;
  // For a change that starts from the file's content, so the name may differ in letter case.
  Location LocateForEdit(const std::string& path) const { return PrepareChange(Locate(path)); }
  // For renaming or deleting a folder with all that is in it.
  Location LocateForTreeChange(const std::string& path) const;

  // The entries are sorted by name.
  std::vector<FolderEntry> List(const Location& folder) const;

  void Mount(const std::string& path, std::shared_ptr<ZipArchive> archive, int archiveDepth);
  void Unmount(const std::string& path);

  void SetOverlay(std::shared_ptr<FileOverlay> overlay) { mOverlay = std::move(overlay); }
  void AddWitness(std::shared_ptr<FileWitness> witness) {
    mWitnesses.push_back(std::move(witness));
  }
  void RemoveWitness(const std::shared_ptr<FileWitness>& witness) {
    std::erase(mWitnesses, witness);
  }
  const std::vector<std::shared_ptr<FileWitness>>& GetWitnesses() const { return mWitnesses; }

 private:
  struct MountPoint {
    std::string path;
    std::string foldedPath;
    std::shared_ptr<ZipArchive> archive;
    int archiveDepth;
  };

  Location LocateOnDisk(std::string path) const;
  std::vector<FolderEntry> ListOnDisk(const std::string& folder) const;
  std::string MatchCaseOnDisk(const std::string& path) const;
  Location PrepareChange(Location location) const;
  Status PrepareEntries(const Location& folder) const;
  const MountPoint* FindMount(const std::string& path) const;
  bool LeadsToMount(const std::string& path) const;

  std::vector<MountPoint> mMounts;  // Deepest first.
  std::shared_ptr<FileOverlay> mOverlay;
  std::vector<std::shared_ptr<FileWitness>> mWitnesses;
};

}  // namespace tuff

#pragma once

#include <functional>
#include <memory>
#include <set>

#include "moai/files/Disk.h"

namespace tuff {

// A copy-on-write view of the disk. A path is either read from the disk or *covered*. A covered
// path, and all below it, is read from a temporary folder that mirrors the disk's layout. A covered
// path with no copy is missing, whatever the disk has. It takes clean paths.
class FileOverlay {
 public:
  // Makes the temporary folder in `parent`, or else in the system's temporary folder.
  static Result<std::shared_ptr<FileOverlay>> Create(const std::string& parent = {});
  // `root` is an empty folder, which the overlay deletes when it is destroyed.
  explicit FileOverlay(std::string root) : mRoot(std::move(root)) {}
  FileOverlay(const FileOverlay&) = delete;
  FileOverlay& operator=(const FileOverlay&) = delete;
  ~FileOverlay() { DeleteCopies(); }

  // Changes to a path for which `isExempt` is true go straight to the disk.
  void SetExemption(std::function<bool(const std::string& path)> isExempt) {
    mIsExempt = std::move(isExempt);
  }
  bool Guards(const std::string& path) const { return !mIsExempt || !mIsExempt(path); }

  // Later changes still do not reach the disk.
  void DeleteCopies() const;

  std::string GetCopyPath(const std::string& path) const;
  // Undoes GetCopyPath. A path that is not a copy's is returned as it is.
  std::string GetOriginalPath(const std::string& path) const;
  // Lists the covered paths that are not below another.
  std::vector<std::string> ListCovered() const;

  // Returns the path to read: the copy's if it is covered, and otherwise its own.
  std::string Find(const std::string& path) const;
  // These two are like those of `disk`, but see the copies.
  FileKind KindOf(const std::string& path) const { return disk::KindOf(Find(path)); }
  std::vector<FolderEntry> List(const std::string& folder) const;

  // Copies a file so that it can be changed. A folder on the disk gets an empty stand-in.
  Status PrepareChange(const std::string& path);
  // Hides what the disk has at the path and below it, so that only copies are seen there.
  void Cover(const std::string& path) { mCovered.insert(path); }

 private:
  // Returns the outermost covered path that contains `path`, or "".
  std::string_view FindCover(std::string_view path) const;
  Status ReplaceLinks(const std::string& path) const;

  std::string mRoot;
  std::function<bool(const std::string&)> mIsExempt;
  std::set<std::string, std::less<>> mCovered;
};

}  // namespace tuff

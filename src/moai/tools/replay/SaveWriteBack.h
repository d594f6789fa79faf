#pragma once

#include <chrono>
#include <map>
#include <set>

#include "moai/files/Disk.h"
#include "moai/files/FileOverlay.h"
#include "moai/files/FileWitness.h"

namespace tuff {

// After a fast-forward the game stays on its copy of the saves, so that its open files and its
// memory agree with what it reads. This passes on to the real files what it changes from then on.
//
// A real file that differs from the game's copy of it holds progress that the fast-forward did not
// reach. It is put aside before it is replaced or deleted. It needs no context.
class SaveWriteBack final : public FileWitness {
 public:
  // `shelf` is the folder, made when needed, for what is put aside.
  SaveWriteBack(std::shared_ptr<FileOverlay> overlay, std::string shelf);

  void BeforeChange(const Location& location) override;
  // True after a change, and now and then, since writes to an open file are not announced.
  bool IsDue() const;
  // Returns lines for the log.
  std::vector<std::string> Run();

 private:
  struct Version {
    FileKind kind = FileKind::Missing;
    disk::FileStamp stamp{};

    bool operator==(const Version&) const = default;
  };
  using Versions = std::map<std::string, Version>;

  Versions ListCopies() const;
  void AddCopies(const std::string& path, Versions& versions) const;
  Status PassOn(const std::string& path, FileKind kind, std::vector<std::string>& messages);

  std::shared_ptr<FileOverlay> mOverlay;
  std::string mShelf;
  // These three are keyed by the real path.
  Versions mPassedOn;
  std::map<std::string, std::string> mExpectedChecksums;
  std::set<std::string> mTouched;
  std::chrono::steady_clock::time_point mLastRun;
};

}  // namespace tuff

#pragma once

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <string>

#include "moai/files/Disk.h"

namespace tuff {

// Keeps other processes from locking the same folder. The system lifts it however a process ends.
class FolderLock {
 public:
  enum class Patience { Wait, GiveUp };

  // Makes the folder. If that fails, it locks nothing: a game is not stopped for want of a folder.
  FolderLock(const std::string& folder, Patience patience) {
    if (!disk::MakeFolders(folder)) return;
    mDescriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    const int operation = patience == Patience::Wait ? LOCK_EX : LOCK_EX | LOCK_NB;
    mIsHeldByAnother =
        mDescriptor >= 0 && flock(mDescriptor, operation) != 0 && errno == EWOULDBLOCK;
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() {
    if (mDescriptor >= 0) close(mDescriptor);
  }

  bool IsHeldByAnother() const { return mIsHeldByAnother; }

 private:
  int mDescriptor = -1;
  bool mIsHeldByAnother = false;
};

}  // namespace tuff

#include "platform/Instances.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <filesystem>

namespace tuff::platform {

int GetInstanceId() { return getpid(); }

bool IsInstanceRunning(int id) { return kill(id, 0) == 0; }

FolderLock::FolderLock(const std::string& folder, Patience patience) {
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  mHandle = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  const int operation = patience == Patience::Wait ? LOCK_EX : LOCK_EX | LOCK_NB;
  mIsHeldByAnother = mHandle >= 0 && flock(mHandle, operation) != 0 && errno == EWOULDBLOCK;
}

FolderLock::~FolderLock() {
  if (mHandle >= 0) close(mHandle);
}

}  // namespace tuff::platform

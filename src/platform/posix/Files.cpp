#include "platform/Files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <tuple>
#include <utility>

namespace tuff::platform {
namespace {

static_assert(sizeof(off_t) >= sizeof(uint64_t), "define _FILE_OFFSET_BITS as 64");

// The error of a system call that returns a negative number when it fails.
std::error_code ErrorOfCall(int64_t result) {
  return {result < 0 ? errno : 0, std::generic_category()};
}

FileStamp StampFrom(const struct stat& status) {
  using namespace std::chrono;
  if (!S_ISREG(status.st_mode)) return {};
  const auto sinceEpoch = seconds(status.st_mtim.tv_sec) + nanoseconds(status.st_mtim.tv_nsec);
  return {true, status.st_ino, static_cast<uint64_t>(status.st_size),
          system_clock::time_point(duration_cast<system_clock::duration>(sinceEpoch))};
}

FileStamp StampOfDescriptor(int descriptor) {
  struct stat status {};
  return fstat(descriptor, &status) == 0 ? StampFrom(status) : FileStamp();
}

}  // namespace

FileStamp StampOf(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 ? StampFrom(status) : FileStamp();
}

FileStamp StampOf(std::FILE* stream) { return StampOfDescriptor(fileno(stream)); }

// A deleted file's inode is soon reused, so the id also has the time of birth, or the name on a
// file system that keeps no such time. Ids are stored, so their form must not change.
std::string LastingIdOf(const std::string& path) {
  struct statx status {};
  if (statx(AT_FDCWD, path.c_str(), 0, STATX_INO | STATX_BTIME, &status) != 0) return {};
  const std::string inode = std::to_string(status.stx_ino);
  if ((status.stx_mask & STATX_BTIME) == 0 || status.stx_btime.tv_sec == 0)
    return inode + '/' + path.substr(path.find_last_of("/\\") + 1);
  return inode + '@' + std::to_string(status.stx_btime.tv_sec) + '.' +
         std::to_string(status.stx_btime.tv_nsec);
}

std::error_code CheckWritable(const std::string& path) {
  return ErrorOfCall(access(path.c_str(), W_OK));
}

std::error_code Rename(const std::string& from, const std::string& to) {
  return ErrorOfCall(rename(from.c_str(), to.c_str()));
}

std::error_code File::Open(const std::string& path, Access access) {
  const int direction = access == Access::Read ? O_RDONLY : O_WRONLY;
  return ErrorOfCall(mHandle = open(path.c_str(), direction | O_CLOEXEC | O_NONBLOCK));
}

std::error_code File::Open(std::FILE* stream) {
  return ErrorOfCall(mHandle = fcntl(fileno(stream), F_DUPFD_CLOEXEC, 0));
}

void File::Close() {
  if (mHandle >= 0) close(std::exchange(mHandle, -1));
}

FileStamp File::GetStamp() const { return StampOfDescriptor(mHandle); }

std::error_code File::ReadAt(uint64_t offset, char* destination, size_t& size) const {
  ssize_t count = 0;
  do {
    count = pread(mHandle, destination, size, static_cast<off_t>(offset));
  } while (count < 0 && errno == EINTR);
  size = count < 0 ? 0 : static_cast<size_t>(count);
  return ErrorOfCall(count);
}

std::error_code File::Write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = write(mHandle, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return ErrorOfCall(count);
    if (count > 0) bytes.remove_prefix(static_cast<size_t>(count));
  }
  return {};
}

std::error_code File::Reserve(uint64_t size) const {
  const int error = posix_fallocate(mHandle, 0, static_cast<off_t>(size));
  const bool hasNoRoom = error == ENOSPC || error == EDQUOT || error == EFBIG;
  return {hasNoRoom ? error : 0, std::generic_category()};
}

std::error_code File::Resize(uint64_t size) const {
  return ErrorOfCall(ftruncate(mHandle, static_cast<off_t>(size)));
}

std::error_code File::Sync() const { return ErrorOfCall(fsync(mHandle)); }

Replacement::~Replacement() {
  if (!mTemporary.empty()) unlink(mTemporary.c_str());
}

// A writer holds a lock on the temporary file. If the file exists but is not locked, its writer
// was killed.
std::error_code Replacement::Create(const std::string& target, const std::string& temporary) {
  struct stat old {};
  const bool exists = stat(target.c_str(), &old) == 0;
  const char* path = temporary.c_str();
  for (;; Close()) {
    mHandle = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
    const bool isNew = mHandle >= 0;
    if (!isNew && errno != EEXIST) return ErrorOfCall(mHandle);
    if (!isNew) mHandle = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (mHandle < 0 && errno == ENOENT) continue;
    if (mHandle >= 0) {
      while (flock(mHandle, LOCK_EX) != 0 && errno == EINTR) {
      }
      // The lock's last holder may have renamed or removed the file.
      if (GetStamp().identity != StampOf(temporary).identity) continue;
    }
    if (isNew) break;
    if (const std::error_code error = ErrorOfCall(unlink(path))) return error;
  }
  mTarget = target;
  mTemporary = temporary;
  if (exists) {
    // Not every user or file system may do these, and the content matters more.
    std::ignore = fchown(mHandle, old.st_uid, old.st_gid);
    fchmod(mHandle, old.st_mode & 0777U);
  }
  return {};
}

std::error_code Replacement::Commit() {
  if (const std::error_code error = Rename(mTemporary, mTarget)) return error;
  mTemporary.clear();
  Close();
  // The new name survives a power cut only once its folder is synced too.
  const std::string folder = mTarget.substr(0, mTarget.rfind('/') + 1) + '.';
  if (File directory; !directory.Open(folder, Access::Read)) std::ignore = directory.Sync();
  return {};
}

}  // namespace tuff::platform

#include "moai/files/Disk.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "moai/files/Path.h"

namespace tuff::disk {
namespace {

Failure LastFailure() { return Failure::FromCode(errno); }

class DiskFile : public InputFile {
 public:
  DiskFile(int descriptor, uint64_t length) : InputFile(length), mDescriptor(descriptor) {}
  ~DiskFile() override { close(mDescriptor); }

 private:
  Result<size_t> ReadAt(uint64_t offset, char* destination, size_t size) override {
    ssize_t count = 0;
    do {
      count = pread(mDescriptor, destination, size, static_cast<off_t>(offset));
    } while (count < 0 && errno == EINTR);
    if (count < 0) return LastFailure();
    if (count == 0) return Failure{EIO, "the file became shorter while it was being read"};
    return static_cast<size_t>(count);
  }

  int mDescriptor;
};

// Where a chain of symbolic links ends, whether or not a file is there yet.
Result<std::string> FollowLinks(std::filesystem::path path) {
  constexpr int kMaxLinks = 40;
  for (int links = 0; links < kMaxLinks; ++links) {
    std::error_code notALink;
    const std::filesystem::path target = std::filesystem::read_symlink(path, notALink);
    if (notALink) return path.string();
    path = path.parent_path() / target;
  }
  return Failure::FromCode(ELOOP);
}

// A file written beside the one that it replaces, and renamed once it is whole and on the disk.
class Replacement {
 public:
  Replacement() = default;
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement() {
    if (mDescriptor >= 0) close(mDescriptor);
    if (!mTemporary.empty()) unlink(mTemporary.c_str());
  }

  Status Open(const std::string& path) {
    struct stat old {};
    const bool exists = stat(path.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
      // A device must stay one, so it is written in place.
      mDescriptor = open(path.c_str(), O_WRONLY | O_CLOEXEC | O_NONBLOCK);
      return mDescriptor < 0 ? LastFailure() : Status();
    }
    // Renaming would override the protection of a read-only file.
    if (exists && access(path.c_str(), W_OK) != 0) return LastFailure();
    const Result<std::string> target = FollowLinks(path);
    if (!target) return target.GetFailure();
    mTarget = *target;
    mFolder = std::filesystem::path(mTarget).parent_path().string();
    if (Status made = MakeFolders(mFolder); !made) return made;
    if (Status made = CreateTemporary(exists ? 0600 : 0666); !made) return made;
    if (exists) {
      // Not every user or file system may do these, and the content matters more.
      std::ignore = fchown(mDescriptor, old.st_uid, old.st_gid);
      fchmod(mDescriptor, old.st_mode & 0777U);
    }
    return {};
  }

  Status Write(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t count = write(mDescriptor, bytes.data(), bytes.size());
      if (count < 0 && errno != EINTR) return LastFailure();
      if (count > 0) bytes.remove_prefix(static_cast<size_t>(count));
    }
    return {};
  }

  Status Commit() {
    if (mTemporary.empty()) return {};
    if (fsync(mDescriptor) != 0 || close(std::exchange(mDescriptor, -1)) != 0 ||
        rename(mTemporary.c_str(), mTarget.c_str()) != 0) {
      return LastFailure();
    }
    mTemporary.clear();
    // The new name survives a power cut only once its folder is synced too.
    mDescriptor = open(mFolder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (mDescriptor >= 0) fsync(mDescriptor);
    return {};
  }

 private:
  Status CreateTemporary(mode_t permissions) {
    for (int attempt = 0;; ++attempt) {
      std::string path = JoinPath(mFolder, fmt::format(".tuff-{}-{}.tmp", getpid(), attempt));
      mDescriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, permissions);
      if (mDescriptor >= 0) {
        mTemporary = std::move(path);
        return {};
      }
      if (errno != EEXIST) return LastFailure();
    }
  }

  std::string mTarget;
  std::string mFolder;
  std::string mTemporary;
  int mDescriptor = -1;
};

// Of several, the first in byte order, so that the choice is the same on every machine.
std::string FindOtherCase(const std::string& folder, std::string_view name) {
  const std::string wanted = FoldCase(name);
  std::string best;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    std::string candidate = entry->path().filename().string();
    if (FoldCase(candidate) == wanted && (best.empty() || candidate < best)) {
      best = std::move(candidate);
    }
  }
  return best;
}

}  // namespace

FileKind KindOf(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return FileKind::Missing;
  return S_ISDIR(status.st_mode) ? FileKind::Folder : FileKind::File;
}

std::vector<FolderEntry> List(const std::string& folder) {
  std::vector<FolderEntry> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const FileKind kind = KindOf(entry->path().string());
    if (kind != FileKind::Missing) entries.push_back({entry->path().filename().string(), kind});
  }
  return entries;
}

std::string MatchCase(const std::string& path) {
  if (KindOf(path) != FileKind::Missing) return path;
  std::string matched = "/";
  bool lost = false;
  for (const std::string_view name : SplitPath(path)) {
    std::string other;
    if (!lost && KindOf(JoinPath(matched, name)) == FileKind::Missing) {
      other = FindOtherCase(matched, name);
      lost = other.empty();
    }
    matched = JoinPath(std::move(matched), other.empty() ? name : other);
  }
  return matched;
}

Status MakeFolders(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  return error ? Failure::FromCode(error.value()) : Status();
}

Result<InputFilePtr> OpenRead(const std::string& path) {
  // Without O_NONBLOCK, opening a pipe would wait for a writer.
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) return LastFailure();
  struct stat status {};
  fstat(descriptor, &status);
  InputFilePtr file = std::make_unique<DiskFile>(descriptor, status.st_size);
  if (S_ISDIR(status.st_mode)) return Failure::FromCode(EISDIR);
  if (!S_ISREG(status.st_mode)) return Failure{EINVAL, "it is not an ordinary file"};
  return file;
}

Status WriteFile(const std::string& path, std::string_view bytes) {
  Replacement file;
  Status status = file.Open(path);
  if (status) status = file.Write(bytes);
  return status ? file.Commit() : status;
}

Status WriteFile(const std::string& path, InputFile& source) {
  Replacement file;
  Status status = file.Open(path);
  std::string block(size_t{256} << 10U, '\0');
  while (status && source.GetCursor() < source.GetLength()) {
    const size_t count = source.Read(block.data(), block.size());
    status = source.GetStatus() ? file.Write({block.data(), count}) : source.GetStatus();
  }
  return status ? file.Commit() : status;
}

}  // namespace tuff::disk

#include "moai/files/FileVersions.h"

#include <algorithm>

#include "moai/core/MOAIContext.h"
#include "moai/core/Notices.h"
#include "moai/files/Path.h"

namespace tuff {
namespace {

// A background save shares the versions, and may outlast this service.
struct ContextFileVersions : Service<ContextFileVersions> {
  std::shared_ptr<FileVersions> versions = std::make_shared<FileVersions>();
};

}  // namespace

const std::shared_ptr<FileVersions>& FileVersions::Share() {
  return ContextFileVersions::Get().versions;
}

FileVersions::Version& FileVersions::Affirm(const std::string& path) {
  // This bounds the memory of a game that keeps looking for new file names.
  constexpr size_t kMaxRemembered = 100000;
  if (mVersions.size() >= kMaxRemembered) mVersions.clear();
  return mVersions[disk::RealPath(path)];
}

void FileVersions::NoteRead(const Location& file) {
  if (file.archive) return;
  const std::scoped_lock lock(mMutex);
  Version& version = Affirm(file.path);
  version.stamp = disk::StampOf(file.path);
  version.isProtected = true;
}

void FileVersions::Protect(const std::string& path, disk::FileTime time) {
  const std::scoped_lock lock(mMutex);
  Version& version = Affirm(path);
  if (std::exchange(version.isProtected, true) || version.stamp.exists) return;
  const disk::FileStamp stamp = disk::StampOf(path);
  // A date in the future comes from another machine's clock, not from a running copy.
  if (stamp.modified < time || stamp.modified > std::chrono::system_clock::now())
    version.stamp = stamp;
}

void FileVersions::BeginWritingInPlace(const std::string& path) {
  const std::scoped_lock lock(mMutex);
  ++Affirm(path).writersInPlace;
}

void FileVersions::EndWritingInPlace(const std::string& path) {
  const std::scoped_lock lock(mMutex);
  Version& version = Affirm(path);
  version.writersInPlace = std::max(version.writersInPlace - 1, 0);
  version.stamp = disk::StampOf(path);
}

bool FileVersions::IsAsLastSeen(const std::string& path) {
  const std::scoped_lock lock(mMutex);
  const Version& version = Affirm(path);
  const disk::FileStamp stamp = disk::StampOf(path);
  return !stamp.exists || stamp == version.stamp || version.writersInPlace > 0;
}

Status FileVersions::KeepUnseenVersion(const std::string& path) {
  if (IsAsLastSeen(path) || disk::StampOf(path).size == 0) return {};
  if (const std::scoped_lock lock(mMutex); !Affirm(path).isProtected) return {};
  const Result<std::string> copy = KeepCopy(path, "conflict");
  if (!copy) return copy.GetFailure();
  const std::scoped_lock lock(mMutex);
  mReports.push_back(
      fmt::format(R"("{}" was changed by another program, such as a second copy of this game; )"
                  R"(that version is kept as "{}")",
                  path, NameOf(*copy)));
  return {};
}

disk::BeforeReplacing FileVersions::Guard(const std::string& path) {
  return [this, path](const disk::FileStamp& replacement) -> Status {
    if (Status kept = KeepUnseenVersion(path); !kept) return kept;
    const std::scoped_lock lock(mMutex);
    Affirm(path).stamp = replacement;
    return {};
  };
}

Status FileVersions::WriteFile(const Location& file, std::string_view bytes) {
  if (Status writable = file.CheckWritable(); !writable) return writable;
  return disk::WriteFile(file.path, bytes, Guard(file.path));
}

std::vector<std::string> FileVersions::ListSeen(const std::string& path) {
  std::vector<std::string> paths{path};
  if (disk::KindOf(path) != FileKind::Folder) return paths;
  const std::string folder = disk::RealPath(path);
  const std::scoped_lock lock(mMutex);
  for (const auto& [file, version] : mVersions) {
    if (IsWithin(folder, file)) paths.push_back(file);
  }
  return paths;
}

Status FileVersions::Change(const std::string& path, const std::function<Status()>& change) {
  for (const std::string& file : ListSeen(path)) {
    if (Status kept = KeepUnseenVersion(file); !kept) return kept;
  }
  Status status = change();
  for (const std::string& file : ListSeen(path)) {
    const std::scoped_lock lock(mMutex);
    Affirm(file).stamp = disk::StampOf(file);
  }
  return status;
}

void FileVersions::Report() {
  std::vector<std::string> reports;
  {
    const std::scoped_lock lock(mMutex);
    reports.swap(mReports);
  }
  for (const std::string& report : reports) Notices::Add<"file.conflict", "{}">(report);
}

Result<std::string> KeepCopy(const std::string& path, std::string_view kind) {
  for (int number = 1;; ++number) {
    std::string copy = fmt::format("{}.{}-{}", path, kind, number);
    if (disk::KindOf(copy) != FileKind::Missing) continue;
    if (const Status written = disk::Duplicate(path, copy); !written) return written.GetFailure();
    return copy;
  }
}

}  // namespace tuff

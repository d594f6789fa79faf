#include "moai/files/Disk.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>

#include "moai/files/Crc32.h"
#include "moai/files/Path.h"
#include "platform/Paths.h"
#include "platform/Streams.h"

namespace tuff::disk {
namespace {

namespace fs = std::filesystem;
using platform::File;
using platform::PathKind;
using platform::ToNative;

class DiskFile : public InputFile {
 public:
  DiskFile(File file, uint64_t length) : InputFile(length), mFile(std::move(file)) {}

 private:
  Result<size_t> ReadAt(uint64_t offset, char* destination, size_t size) override {
    if (const Status read = StatusOf(mFile.ReadAt(offset, destination, size)); !read)
      return read.GetFailure();
    if (size == 0) return Failure{EIO, "the file became shorter while it was being read"};
    return size;
  }

  File mFile;
};

Status WriteContent(const File& file, std::string_view bytes) {
  return StatusOf(file.Write(bytes));
}

Status WriteContent(const File& file, InputFile& source) {
  Status status;
  std::string block(std::min<uint64_t>(source.GetLength(), 256U << 10U), '\0');
  while (status && source.GetCursor() < source.GetLength()) {
    const size_t count = source.Read(block.data(), block.size());
    status = source.GetStatus() ? WriteContent(file, {block.data(), count}) : source.GetStatus();
  }
  return status;
}

// A target always has the same temporary name. So writers take turns, and the next one removes what
// a killed process has left.
Status BeginReplacement(platform::Replacement& file, std::string target) {
  if (Status followed = StatusOf(platform::FollowLinks(target)); !followed) return followed;
  const std::string folder(FolderOf(target));
  if (Status made = MakeFolders(folder); !made) return made;
  const size_t hash = std::hash<std::string_view>()(NameOf(target));
  return StatusOf(file.Create(target, JoinPath(folder, fmt::format(".tuff-{:x}.tmp", hash))));
}

Status ReplaceWith(const std::string& path, auto& content, const BeforeReplacing& before) {
  const PathKind old = platform::KindOf(path);
  if (old != PathKind::Missing && old != PathKind::File) {
    // A device must stay one, so it is written in place.
    File device;
    const Status opened = StatusOf(device.Open(path, File::Access::Write));
    return opened ? WriteContent(device, content) : opened;
  }
  // Renaming would override the protection of a read-only file.
  Status status = old == PathKind::File ? StatusOf(platform::CheckWritable(path)) : Status();
  platform::Replacement file;
  if (status) status = BeginReplacement(file, path);
  if (status) status = WriteContent(file, content);
  if (status) status = StatusOf(file.Sync());
  if (status && before) status = before(file.GetStamp());
  return status ? StatusOf(file.Commit()) : status;
}

Status Overwrite(const std::string& path, InputFile& source) {
  File file;
  Status status = StatusOf(file.Open(path, File::Access::Write));
  // The room comes first, so that a full disk fails before the old content is touched.
  if (status) status = StatusOf(file.Reserve(source.GetLength()));
  if (status) status = WriteContent(file, source);
  if (status) status = StatusOf(file.Resize(source.GetLength()));
  return status ? StatusOf(file.Sync()) : status;
}

}  // namespace

Status StatusOf(const std::error_code& error) {
  return error ? Failure::FromCode(error.default_error_condition().value()) : Status();
}

FileKind KindOf(const std::string& path) {
  const PathKind kind = platform::KindOf(path);
  if (kind == PathKind::Missing) return FileKind::Missing;
  return kind == PathKind::Folder ? FileKind::Folder : FileKind::File;
}

bool IsSpecial(const std::string& path) {
  const PathKind kind = platform::KindOf(path);
  return platform::IsSystemPath(path) || kind == PathKind::Folder || kind == PathKind::Other;
}

std::string RealPath(const std::string& path) { return platform::ResolveLinks(path); }

std::vector<FolderEntry> List(const std::string& folder) {
  std::vector<FolderEntry> entries;
  for (platform::FolderItem& item : platform::ListFolder(folder))
    entries.push_back({std::move(item.name), item.isFolder ? FileKind::Folder : FileKind::File});
  return entries;
}

Status MakeFolders(const std::string& path) { return StatusOf(platform::MakeFolders(path)); }

Status Remove(const std::string& path) { return StatusOf(platform::Remove(path)); }

Status RemoveAll(const std::string& path) { return StatusOf(platform::RemoveAll(path)); }

Result<InputFilePtr> OpenRead(const std::string& path) {
  File file;
  if (const Status opened = StatusOf(file.Open(path, File::Access::Read)); !opened)
    return opened.GetFailure();
  const FileStamp stamp = file.GetStamp();
  if (stamp.exists) return InputFilePtr(std::make_unique<DiskFile>(std::move(file), stamp.size));
  if (KindOf(path) == FileKind::Folder) return Failure::FromCode(EISDIR);
  return Failure{EINVAL, "it is not an ordinary file"};
}

Result<std::string> ReadFile(const std::string& path) {
  const Result<InputFilePtr> file = OpenRead(path);
  return file ? (*file)->ReadToEnd() : file.GetFailure();
}

Result<uint32_t> ChecksumOf(const std::string& path) {
  const Result<InputFilePtr> file = OpenRead(path);
  if (!file) return file.GetFailure();
  uint32_t checksum = 0;
  std::string block(size_t{64} << 10U, '\0');
  while (const size_t count = (*file)->Read(block.data(), block.size()))
    checksum = Crc32(std::string_view(block.data(), count), checksum);
  return checksum;
}

Status WriteFile(const std::string& path, std::string_view bytes, const BeforeReplacing& before) {
  return ReplaceWith(path, bytes, before);
}

Status WriteFile(const std::string& path, InputFile& source) {
  return ReplaceWith(path, source, {});
}

Status Duplicate(const std::string& from, const std::string& to) {
  const Result<InputFilePtr> source = OpenRead(from);
  Status status = source ? WriteFile(to, **source) : source.GetFailure();
  std::error_code ignored;  // Some file systems have no permissions.
  if (status)
    fs::permissions(ToNative(to), fs::status(ToNative(from), ignored).permissions(), ignored);
  return status;
}

Status Rewrite(const std::string& path, FILE* content, const BeforeReplacing& before) {
  File file;
  if (Status opened = StatusOf(file.Open(content)); !opened) return opened;
  DiskFile source(std::move(file), StampOf(content).size);
  std::error_code missing;
  if (fs::hard_link_count(ToNative(path), missing) == 1 || missing) {
    Status status = ReplaceWith(path, source, before);
    const int code = status.GetFailure().code;
    if (missing || (code != EACCES && code != EPERM && code != EBUSY && code != EROFS))
      return status;
  }
  if (Status allowed = before ? before({}) : Status(); !allowed) return allowed;
  source.Seek(0);
  return Overwrite(path, source);
}

Status WriteInPlace(const std::string& path, std::string_view bytes, Placement placement) {
  if (Status made = MakeFolders(std::string(FolderOf(path))); !made) return made;
  FILE* file = platform::OpenStream(path, placement == Placement::Append ? "a" : "w");
  if (!file) return Failure::FromCode(errno);
  const bool isWritten = bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1;
  return std::fclose(file) == 0 && isWritten ? Status() : Failure::FromCode(errno);
}

}  // namespace tuff::disk

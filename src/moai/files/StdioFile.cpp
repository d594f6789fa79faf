#include "moai/files/StdioFile.h"

#include <cerrno>

#include "moai/files/FileSystem.h"
#include "moai/files/FileVersions.h"
#include "moai/files/WrittenFiles.h"
#include "platform/Streams.h"

namespace tuff {
namespace {

Result<StdioFile> AdoptStream(FILE* stream) {
  if (!stream) return Failure::FromCode(errno);
  return StdioFile(stream);
}

Result<StdioFile> OpenInArchive(const Location& location) {
  Result<InputFilePtr> entry = location.OpenRead();
  if (!entry) return entry.GetFailure();
  const std::shared_ptr<InputFile> file = std::move(*entry);
  const auto read = [file](uint64_t offset, char* destination, size_t size) -> int64_t {
    file->Seek(static_cast<int64_t>(offset));
    const size_t count = file->Read(destination, size);
    if (count > 0 || offset == file->GetLength()) return static_cast<int64_t>(count);
    errno = file->GetStatus().GetFailure().code;
    return -1;
  };
  return AdoptStream(platform::OpenStreamOfBytes(file->GetLength(), read));
}

}  // namespace

void StdioCloser::operator()(FILE* file) const {
  if (auto* written = WrittenFiles::Find()) written->LeaveOpen(file);
  std::fclose(file);
}

Result<StdioFile> OpenStdio(std::string_view path, const char* mode) {
  if (path.empty()) return Failure::FromCode(ENOENT);
  FileSystem& files = FileSystem::Get();
  const std::string_view access = mode;
  const bool readOnly = access.starts_with('r') && access.find('+') == std::string_view::npos;
  const auto locateForWriting =
      access.starts_with('w') ? &FileSystem::LocateForChange : &FileSystem::LocateForEdit;
  const Location location = readOnly ? files.Locate(path) : (files.*locateForWriting)(path);
  if (!location.readiness) return location.readiness.GetFailure();
  if (location.archive) {
    return readOnly ? OpenInArchive(location) : location.CheckWritable().GetFailure();
  }
  if (access.starts_with('r')) FileVersions::Get().NoteRead(location);
  if (!readOnly) {
    const Result<FILE*> written = WrittenFiles::Get().Open(path, location.path, mode);
    if (!written) return written.GetFailure();
    return StdioFile(*written);
  }
  return AdoptStream(platform::OpenStream(location.path, mode));
}

}  // namespace tuff

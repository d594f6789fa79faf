#include "platform/Streams.h"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "platform/Folders.h"
#include "platform/Paths.h"
#include "platform/windows/Win32.h"

namespace tuff::platform {
namespace {

void SetErrnoFromLastError() { errno = ErrorUnless(false).default_error_condition().value(); }

// Returns a descriptor that owns the file, or -1.
int ToDescriptor(OwnedHandle file, int flags) {
  if (!file) SetErrnoFromLastError();
  const int descriptor = file ? _open_osfhandle(ToNumber(file.get()), flags | _O_NOINHERIT) : -1;
  if (descriptor >= 0) std::ignore = file.release();
  return descriptor;
}

std::FILE* ToStream(OwnedHandle file, const std::string& mode) {
  const int descriptor = ToDescriptor(std::move(file), mode.starts_with('a') ? _O_APPEND : 0);
  if (descriptor < 0) return nullptr;
  std::FILE* stream = _fdopen(descriptor, (mode + 'b').c_str());
  if (!stream) _close(descriptor);
  return stream;
}

OwnedHandle OpenTemporaryFile() {
  return OpenShared(MakeTemporaryFile(), GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING,
                    FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);
}

}  // namespace

// fopen would keep the file from being renamed or removed while it is open.
std::FILE* OpenStream(const std::string& path, const char* mode) {
  const std::string_view letters = mode;
  const bool isBoth = letters.find('+') != std::string_view::npos;
  if (letters.find_first_of("rwa") != 0) {
    errno = EINVAL;
    return nullptr;
  }
  const DWORD access = isBoth           ? GENERIC_READ | GENERIC_WRITE
                       : mode[0] == 'r' ? GENERIC_READ
                                        : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
  const DWORD disposition = mode[0] == 'r'                                ? OPEN_EXISTING
                            : letters.find('x') != std::string_view::npos ? CREATE_NEW
                            : mode[0] == 'a'                              ? OPEN_ALWAYS
                                                                          : CREATE_ALWAYS;
  std::FILE* stream = ToStream(OpenShared(path, access, disposition, FILE_ATTRIBUTE_NORMAL),
                               mode[0] + std::string(isBoth ? "+" : ""));
  if (!stream && errno == EACCES && KindOf(path) == PathKind::Folder) errno = EISDIR;
  if (stream && mode[0] == 'a' && !isBoth) _fseeki64(stream, 0, SEEK_END);
  return stream;
}

std::string MakeTemporaryFile() {
  const std::wstring folder =
      ReadWideText([](wchar_t* text, DWORD size) { return GetTempPathW(size, text); });
  std::array<wchar_t, MAX_PATH> path{};
  return GetTempFileNameW(folder.c_str(), L"lua", 0, path.data()) ? FromNative(path.data()) : "";
}

// tmpfile would use the drive's root, where users may not write.
std::FILE* OpenTemporaryStream() { return ToStream(OpenTemporaryFile(), "w+"); }

// NOLINTNEXTLINE(performance-unnecessary-value-param): other systems keep the reader
std::FILE* OpenStreamOfBytes(uint64_t length, ByteReader read) {
  OwnedHandle file = OpenTemporaryFile();
  std::string block(std::min<uint64_t>(length, 256U << 10U), '\0');
  for (uint64_t offset = 0; file && offset < length;) {
    const int64_t count = read(offset, block.data(), block.size());
    DWORD written = 0;
    if (count <= 0 ||
        !WriteFile(file.get(), block.data(), static_cast<DWORD>(count), &written, nullptr)) {
      errno = EIO;
      return nullptr;
    }
    offset += written;
  }
  if (file) SetFilePointerEx(file.get(), {}, nullptr, FILE_BEGIN);
  return ToStream(std::move(file), "r");
}

int64_t SeekStream(std::FILE* stream, int64_t offset, int origin) {
  return _fseeki64(stream, offset, origin) == 0 ? _ftelli64(stream) : -1;
}

int RedirectStream(std::FILE* stream, const std::string& path) {
  const int descriptor = ToDescriptor(OpenShared(path, GENERIC_READ | GENERIC_WRITE), 0);
  if (descriptor < 0) return -1;
  const int own = _fileno(stream);
  const bool moved = _lseeki64(descriptor, _telli64(own), SEEK_SET) >= 0 &&
                     _dup2(descriptor, own) == 0 &&
                     SetHandleInformation(ToHandle(_get_osfhandle(own)), HANDLE_FLAG_INHERIT, 0);
  _close(descriptor);
  return moved ? 0 : -1;
}

}  // namespace tuff::platform

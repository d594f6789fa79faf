#include "platform/Files.h"

#include <io.h>

#include <algorithm>
#include <atomic>
#include <cstring>
#include <vector>

#include "platform/Folders.h"
#include "platform/windows/Win32.h"

namespace tuff::platform {
namespace {

constexpr size_t kLargestTransfer = size_t{1} << 30U;

uint64_t Join(DWORD high, DWORD low) { return uint64_t{high} << 32U | low; }
uint64_t TicksOf(const FILETIME& time) { return Join(time.dwHighDateTime, time.dwLowDateTime); }

// A virus scanner or an indexer opens each new file for a moment, and may let nobody else have it.
// `attempt` returns whether it has succeeded, and `isBusy` judges the error.
template <class Attempt, class IsBusy>
std::error_code RetryWhileHeld(Attempt attempt, IsBusy isBusy) {
  constexpr DWORD kPatienceMs = 2000;
  constexpr DWORD kPauseMs = 5;
  for (const ULONGLONG end = GetTickCount64() + kPatienceMs;; Sleep(kPauseMs)) {
    const std::error_code error = ErrorUnless(attempt());
    if (!error || !isBusy(error.value()) || GetTickCount64() > end) return error;
  }
}

bool IsSharingError(int error) {
  return error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION;
}

FileStamp StampOfHandle(HANDLE file) {
  using Ticks = std::chrono::duration<int64_t, std::ratio<1, 10'000'000>>;
  constexpr std::chrono::seconds kFrom1601To1970(11'644'473'600);
  BY_HANDLE_FILE_INFORMATION info{};
  if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &info) ||
      (info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
    return {};
  return {true, Join(info.nFileIndexHigh, info.nFileIndexLow),
          Join(info.nFileSizeHigh, info.nFileSizeLow),
          std::chrono::system_clock::time_point(Ticks(TicksOf(info.ftLastWriteTime)) -
                                                kFrom1601To1970)};
}

HANDLE HandleOf(std::FILE* stream) { return ToHandle(_get_osfhandle(_fileno(stream))); }

// Only NTFS has the newer calls, which take a name from a file that is open.
constexpr auto kDispositionEx = static_cast<FILE_INFO_BY_HANDLE_CLASS>(21);
constexpr auto kRenameEx = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);

bool TryRename(HANDLE file, const std::string& to, FILE_INFO_BY_HANDLE_CLASS call) {
  const DWORD flags = call == kRenameEx ? 3 : 1;  // Replace; in the newer call, as POSIX does.
  const std::wstring name = ToSystemPath(to);
  const size_t nameBytes = name.size() * sizeof(wchar_t);
  std::vector<FILE_RENAME_INFO> request(2 + nameBytes / sizeof(FILE_RENAME_INFO));
  std::memcpy(request.data(), &flags, sizeof flags);
  request[0].FileNameLength = static_cast<DWORD>(nameBytes);
  std::memcpy(reinterpret_cast<char*>(request.data()) + offsetof(FILE_RENAME_INFO, FileName),
              name.data(), nameBytes);
  const auto size = static_cast<DWORD>(request.size() * sizeof(FILE_RENAME_INFO));
  return SetFileInformationByHandle(file, call, request.data(), size) != 0;
}

bool TryRemove(HANDLE file) {
  FILE_DISPOSITION_INFO removal{TRUE};
  return SetFileInformationByHandle(file, FileDispositionInfo, &removal, sizeof removal) != 0;
}

OwnedHandle OpenName(const std::string& path) {
  return OpenShared(path, DELETE, OPEN_EXISTING,
                    FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT);
}

// Without the newer calls, a removed file keeps its name until it is closed. So it is given
// another first, and gets the old one back if `use`, which has the freed name, fails.
template <class Use>
bool TryWithFreedName(const std::string& path, Use use) {
  static std::atomic<unsigned> count;
  const OwnedHandle file = OpenName(path);
  const std::string aside = path + '.' + std::to_string(GetCurrentProcessId()) + '.' +
                            std::to_string(++count) + std::string(kRemovedEnding);
  if (!file || !TryRename(file.get(), aside, FileRenameInfo)) return false;
  if (use(file.get())) return true;
  const DWORD error = GetLastError();
  TryRename(file.get(), path, FileRenameInfo);
  SetLastError(error);
  return false;
}

std::error_code RenameOpenFile(HANDLE file, const std::string& to) {
  // A target that somebody holds gives the same error as a forbidden one.
  const auto isBusy = [&](int error) {
    return IsSharingError(error) || (error == ERROR_ACCESS_DENIED && StampOf(to).exists);
  };
  const auto takePlace = [&](HANDLE former) {
    if (!TryRename(file, to, FileRenameInfo)) return false;
    TryRemove(former);
    return true;
  };
  const auto rename = [&] {
    if (TryRename(file, to, kRenameEx)) return true;
    const bool lacksNewerCall = !isBusy(static_cast<int>(GetLastError()));
    if (TryRename(file, to, FileRenameInfo)) return true;
    const DWORD error = GetLastError();
    if (lacksNewerCall && isBusy(static_cast<int>(error))) return TryWithFreedName(to, takePlace);
    SetLastError(error);
    return false;
  };
  return RetryWhileHeld(rename, isBusy);
}

// Returns the list of who may use the file, or nothing if there is no such file.
std::vector<char> ReadPermissions(const std::wstring& path) {
  DWORD size = 0;
  GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  std::vector<char> descriptor(size);
  if (!GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, descriptor.data(), size, &size))
    descriptor.clear();
  return descriptor;
}

}  // namespace

OwnedHandle OpenShared(std::string_view path, DWORD access, DWORD disposition, DWORD flags) {
  const std::wstring name = ToSystemPath(path);
  HANDLE file = INVALID_HANDLE_VALUE;
  const auto open = [&] {
    file = CreateFileW(name.c_str(), access, kShareAll, nullptr, disposition, flags, nullptr);
    return file != INVALID_HANDLE_VALUE;
  };
  const std::error_code error = RetryWhileHeld(open, IsSharingError);
  // No file can have a name that Windows forbids, so to a reader it is missing.
  const bool isMissing = error.value() == ERROR_INVALID_NAME && disposition == OPEN_EXISTING;
  SetLastError(isMissing ? ERROR_FILE_NOT_FOUND : error.value());
  return OwnedHandle(error ? nullptr : file);
}

FileStamp StampOf(const std::string& path) {
  const OwnedHandle file = OpenShared(path, FILE_READ_ATTRIBUTES);
  return file ? StampOfHandle(file.get()) : FileStamp();
}

FileStamp StampOf(std::FILE* stream) { return StampOfHandle(HandleOf(stream)); }

// Ids are stored, so their form must not change.
std::string LastingIdOf(const std::string& path) {
  const OwnedHandle file = OpenShared(path, FILE_READ_ATTRIBUTES);
  BY_HANDLE_FILE_INFORMATION info{};
  if (!file || !GetFileInformationByHandle(file.get(), &info)) return {};
  return std::to_string(Join(info.nFileIndexHigh, info.nFileIndexLow)) + '@' +
         std::to_string(TicksOf(info.ftCreationTime));
}

std::error_code CheckWritable(const std::string& path) {
  const OwnedHandle file = OpenShared(path, FILE_WRITE_DATA);
  return ErrorUnless(file != nullptr);
}

std::error_code Rename(const std::string& from, const std::string& to) {
  const OwnedHandle file = OpenName(from);
  return file ? RenameOpenFile(file.get(), to) : ErrorUnless(false);
}

std::error_code Remove(const std::string& path) {
  DWORD request = 0x13;  // Delete; as POSIX does; even if it is read-only.
  const OwnedHandle file = OpenName(path);
  if (!file) return ErrorUnless(false);
  if (SetFileInformationByHandle(file.get(), kDispositionEx, &request, sizeof request)) return {};
  const bool isFile = StampOfHandle(file.get()).exists;
  return ErrorUnless(isFile ? TryWithFreedName(path, TryRemove) : TryRemove(file.get()));
}

std::error_code File::Open(const std::string& path, Access access) {
  const DWORD rights = access == Access::Read ? GENERIC_READ : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
  mHandle = ToNumber(OpenShared(path, rights).release());
  return ErrorUnless(mHandle != -1);
}

// A duplicate of the handle would share its position, which every read moves.
std::error_code File::Open(std::FILE* stream) {
  mHandle = ToNumber(ReOpenFile(HandleOf(stream), GENERIC_READ, kShareAll, 0));
  return ErrorUnless(mHandle != -1);
}

void File::Close() {
  if (mHandle != -1) CloseHandle(ToHandle(std::exchange(mHandle, -1)));
}

FileStamp File::GetStamp() const { return StampOfHandle(ToHandle(mHandle)); }

std::error_code File::ReadAt(uint64_t offset, char* destination, size_t& size) const {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32U);
  DWORD count = 0;
  const auto wanted = static_cast<DWORD>(std::min(size, kLargestTransfer));
  const bool hasRead = ReadFile(ToHandle(mHandle), destination, wanted, &count, &place) != 0;
  size = count;
  return ErrorUnless(hasRead || GetLastError() == ERROR_HANDLE_EOF);
}

std::error_code File::Write(std::string_view bytes) const {
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
    const auto size = static_cast<DWORD>(std::min(bytes.size(), kLargestTransfer));
    if (!WriteFile(ToHandle(mHandle), bytes.data(), size, &count, nullptr))
      return ErrorUnless(false);
  }
  return {};
}

std::error_code File::Reserve(uint64_t size) const {
  // A smaller allocation would cut the file short.
  if (size <= GetStamp().size) return {};
  FILE_ALLOCATION_INFO room{};
  room.AllocationSize.QuadPart = static_cast<LONGLONG>(size);
  return ErrorUnless(
      SetFileInformationByHandle(ToHandle(mHandle), FileAllocationInfo, &room, sizeof room) ||
      GetLastError() != ERROR_DISK_FULL);
}

std::error_code File::Resize(uint64_t size) const {
  FILE_END_OF_FILE_INFO end{};
  end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
  return ErrorUnless(
      SetFileInformationByHandle(ToHandle(mHandle), FileEndOfFileInfo, &end, sizeof end));
}

std::error_code File::Sync() const {
  HANDLE file = ToHandle(mHandle);
  // Unless the time is set, Windows may move it when the file is closed, and so change its stamp.
  FILETIME now{};
  GetSystemTimePreciseAsFileTime(&now);
  SetFileTime(file, nullptr, nullptr, &now);
  return ErrorUnless(FlushFileBuffers(file));
}

Replacement::~Replacement() {
  if (!mTemporary.empty()) TryRemove(ToHandle(mHandle));
}

// A writer shares the temporary file only with readers. So a file that can be opened has no writer.
std::error_code Replacement::Create(const std::string& target, const std::string& temporary) {
  const std::wstring name = ToSystemPath(temporary);
  std::vector<char> permissions = ReadPermissions(ToSystemPath(target));
  SECURITY_ATTRIBUTES security{sizeof security, permissions.empty() ? nullptr : permissions.data(),
                               FALSE};
  const auto create = [&] {
    mHandle =
        ToNumber(CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE | DELETE, FILE_SHARE_READ,
                             &security, CREATE_ALWAYS, FILE_FLAG_OPEN_REPARSE_POINT, nullptr));
    return mHandle != -1;
  };
  if (const std::error_code error = RetryWhileHeld(create, IsSharingError)) return error;
  mTarget = target;
  mTemporary = temporary;
  return {};
}

std::error_code Replacement::Commit() {
  if (const std::error_code error = RenameOpenFile(ToHandle(mHandle), mTarget)) return error;
  mTemporary.clear();
  FlushFileBuffers(ToHandle(mHandle));  // This writes the new name too.
  Close();
  return {};
}

}  // namespace tuff::platform

#pragma once

// winsock2.h must come before windows.h.
// clang-format off
#include <winsock2.h>
#include <windows.h>
// clang-format on

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

// What this folder's sources share.
namespace tuff::platform {

// The end of the name that a removed file may have until it is closed.
constexpr std::string_view kRemovedEnding = ".tuff-removed";

// These put U+FFFD in place of what is not valid.
std::wstring ToWide(std::string_view text);
std::string FromWide(std::wstring_view text);

// The path as CreateFileW takes it whatever its length.
std::wstring ToSystemPath(std::string_view path);

// The thread's last error, unless the call has succeeded.
std::error_code ErrorUnless(bool hasSucceeded);

// Calls one of the many functions that fill a buffer, or return the size that they need.
template <class Fill>
std::wstring ReadWideText(Fill fill) {
  std::wstring text(MAX_PATH, L'\0');
  DWORD size = 0;
  while ((size = fill(text.data(), static_cast<DWORD>(text.size()))) >= text.size())
    text.resize(size_t{2} * size);
  text.resize(size);
  return text;
}

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

// The platform's headers keep a handle as a number, with -1 for none.
// NOLINTNEXTLINE(performance-no-int-to-ptr)
inline HANDLE ToHandle(intptr_t number) { return reinterpret_cast<HANDLE>(number); }
inline intptr_t ToNumber(HANDLE handle) { return handle ? reinterpret_cast<intptr_t>(handle) : -1; }

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

// Opens a file so that others can still use, rename or remove it, and waits a while for a scanner
// that holds it. After a failure the result is null, and the last error is set.
OwnedHandle OpenShared(std::string_view path, DWORD access, DWORD disposition = OPEN_EXISTING,
                       DWORD flags = FILE_FLAG_BACKUP_SEMANTICS);

}  // namespace tuff::platform

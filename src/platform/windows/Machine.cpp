#include "platform/Machine.h"

#include <algorithm>

#include "platform/windows/Win32.h"

namespace tuff::platform {

// This is the display language. The user's locale only sets the form of dates and numbers.
std::string GetUserLanguage() {
  ULONG count = 0;
  ULONG size = 0;
  GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &size);
  std::wstring list(size, L'\0');
  if (GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, list.data(), &size) == 0) return {};
  return FromWide(list.substr(0, list.find(L'\0')));
}

int GetProcessorCount() {
  return std::max(1, static_cast<int>(GetActiveProcessorCount(ALL_PROCESSOR_GROUPS)));
}

std::optional<uint64_t> GetInstalledMemory() {
  MEMORYSTATUSEX memory{};
  memory.dwLength = sizeof memory;
  if (GlobalMemoryStatusEx(&memory) == 0) return std::nullopt;
  return memory.ullTotalPhys;
}

std::optional<uint64_t> GetFreeDiskSpace(const std::string& folder) {
  std::wstring path = ToSystemPath(folder);
  if (!path.ends_with(L'\\')) path += L'\\';  // A network share needs it.
  ULARGE_INTEGER available{};
  if (GetDiskFreeSpaceExW(path.c_str(), &available, nullptr, nullptr) == 0) return std::nullopt;
  return available.QuadPart;
}

}  // namespace tuff::platform

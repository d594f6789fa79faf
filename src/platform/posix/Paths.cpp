#include "platform/Paths.h"

#include <cstdlib>

namespace tuff::platform {
namespace {

// The XDG specification says that a relative path counts as none.
std::string GetAbsolutePathVariable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe)
  return value && value[0] == '/' ? value : "";
}

}  // namespace

std::filesystem::path ToNative(std::string_view path) { return path; }

std::string FromNative(const std::filesystem::path& path) { return path.native(); }

std::string DriveOf(std::string_view /*path*/) { return {}; }

std::string DriveToFolders(std::string path) { return path; }

std::string FoldersToDrive(std::string path) { return path; }

std::string GetHomeFolder() { return GetAbsolutePathVariable("HOME"); }

std::string GetUserDataFolder() {
  const std::string data = GetAbsolutePathVariable("XDG_DATA_HOME");
  return data.empty() ? FromNative(ToNative(GetHomeFolder()) / ".local/share") : data;
}

const char* GetNullDevice() { return "/dev/null"; }

// The folders below /dev, such as shm, hold regular files.
bool IsDevicePath(std::string_view path) { return path.substr(0, path.rfind('/') + 1) == "/dev/"; }

bool IsSystemPath(std::string_view path) {
  return IsDevicePath(path) || path.starts_with("/dev/fd/") || path.starts_with("/proc/") ||
         path.starts_with("/sys/");
}

}  // namespace tuff::platform

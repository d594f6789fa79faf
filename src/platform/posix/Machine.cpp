#include "platform/Machine.h"

#include <sys/statvfs.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <initializer_list>
#include <string_view>
#include <thread>

namespace tuff::platform {

// The variables are in gettext's order. Each has the form language_COUNTRY.encoding@variant, and
// the first may be a list.
std::string GetUserLanguage() {
  for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe)
    const std::string_view locale = value ? value : "";
    std::string tag(locale.substr(0, locale.find_first_of(":.@")));
    if (tag.empty()) continue;
    if (tag == "C" || tag == "POSIX") break;
    std::replace(tag.begin(), tag.end(), '_', '-');
    return tag;
  }
  return {};
}

int GetProcessorCount() {
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::optional<uint64_t> GetInstalledMemory() {
  const long pages = sysconf(_SC_PHYS_PAGES);
  if (pages <= 0) return std::nullopt;
  return static_cast<uint64_t>(pages) * static_cast<uint64_t>(sysconf(_SC_PAGESIZE));
}

std::optional<uint64_t> GetFreeDiskSpace(const std::string& folder) {
  struct statvfs disk {};
  if (statvfs(folder.c_str(), &disk) != 0) return std::nullopt;
  return uint64_t{disk.f_bavail} * disk.f_frsize;
}

}  // namespace tuff::platform

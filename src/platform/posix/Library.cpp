#include "platform/Library.h"

#include <dlfcn.h>
#include <link.h>

#include <cstring>

namespace tuff::platform {

Library::Library(const std::string& path) : mHandle(dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL)) {
  if (!mHandle) mError = dlerror();  // NOLINT(concurrency-mt-unsafe): each thread has its own.
}

void* Library::FindAddress(const char* name) const {
  return mHandle ? dlsym(mHandle, name) : nullptr;
}

std::vector<std::string> ListLoadedLibraries() {
  std::vector<std::string> paths;
  dl_iterate_phdr(
      [](dl_phdr_info* info, size_t /*size*/, void* found) {
        // The executable and the kernel's vDSO are listed too, without a path.
        if (std::strchr(info->dlpi_name, '/'))
          static_cast<std::vector<std::string>*>(found)->emplace_back(info->dlpi_name);
        return 0;
      },
      &paths);
  return paths;
}

}  // namespace tuff::platform

#include "platform/Library.h"

#include <dlfcn.h>

namespace tuff::platform {

Library::Library(const std::string& path) : mHandle(dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL)) {
  if (!mHandle) mError = dlerror();  // NOLINT(concurrency-mt-unsafe): each thread has its own.
}

void* Library::FindAddress(const char* name) const {
  return mHandle ? dlsym(mHandle, name) : nullptr;
}

std::string Library::NameFile(const std::string& name, int version) {
  return "lib" + name + ".so." + std::to_string(version);
}

}  // namespace tuff::platform

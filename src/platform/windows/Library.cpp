#include "platform/Library.h"

#include "platform/windows/Win32.h"

namespace tuff::platform {

// The working directory is never searched, since it is the game's. A library's own needs are also
// looked for beside it.
Library::Library(const std::string& path) {
  const bool hasFolder = path.find_first_of("/\\") != std::string::npos;
  const DWORD places =
      LOAD_LIBRARY_SEARCH_DEFAULT_DIRS | (hasFolder ? LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR : 0);
  mHandle =
      LoadLibraryExW((hasFolder ? ToSystemPath(path) : ToWide(path)).c_str(), nullptr, places);
  if (const std::error_code error = ErrorUnless(mHandle)) mError = path + ": " + error.message();
}

void* Library::FindAddress(const char* name) const {
  return mHandle ? reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(mHandle), name))
                 : nullptr;
}

std::string Library::NameFile(const std::string& name, int version) {
  return "lib" + name + '-' + std::to_string(version) + ".dll";
}

}  // namespace tuff::platform

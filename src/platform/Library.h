#pragma once

#include <string>

namespace tuff::platform {

// A shared library. It stays loaded until the process ends, as its types and functions may be in
// use anywhere.
class Library {
 public:
  // A name without a folder is searched for where the system keeps its libraries.
  explicit Library(const std::string& path);

  // The file's name on this system, such as libcurl.so.4 for "curl" and 4.
  static std::string NameFile(const std::string& name, int version);

  explicit operator bool() const { return mHandle != nullptr; }
  // The system's reason, if the library did not load.
  const std::string& GetError() const { return mError; }

  // Null if the library has no such function.
  template <class Function>
  Function* Find(const char* name) const {
    return reinterpret_cast<Function*>(FindAddress(name));
  }

 private:
  void* FindAddress(const char* name) const;

  void* mHandle;
  std::string mError;
};

}  // namespace tuff::platform

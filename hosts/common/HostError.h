#pragma once

#include <aku.h>
#include <fmt/core.h>

#include <cstdio>
#include <stdexcept>

namespace tuff::host {

// Something that ends the run, in one line for the user.
class HostError : public std::runtime_error {
 public:
  template <class... Args>
  explicit HostError(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

inline void Check(AKUStatus status) {
  if (status != AKU_OK) throw HostError("{}", AKUGetLastError());
}

inline void PrintError(const std::exception& error) {
  std::fflush(stdout);
  std::fprintf(stderr, "tuff: %s\n", error.what());
}

}  // namespace tuff::host

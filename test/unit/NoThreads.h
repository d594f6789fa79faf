#pragma once

#include <cstdlib>
#include <optional>
#include <string>

// Makes platform::CanStartThreads false for as long as it exists.
class NoThreads {
 public:
  NoThreads() {
    if (const char* value = std::getenv(kVariable)) mBefore = value;
    setenv(kVariable, "0", 1);
  }
  NoThreads(const NoThreads&) = delete;
  NoThreads& operator=(const NoThreads&) = delete;
  ~NoThreads() { mBefore ? setenv(kVariable, mBefore->c_str(), 1) : unsetenv(kVariable); }

 private:
  static constexpr const char* kVariable = "TUFF_THREADS";

  std::optional<std::string> mBefore;
};

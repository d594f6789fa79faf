#pragma once

#include <cstdlib>
#include <optional>
#include <string>

#include "platform/Process.h"

// Makes platform::CanStartThreads false for as long as it exists.
class NoThreads {
 public:
  NoThreads() {
    if (const char* value = std::getenv(kVariable)) mBefore = value;
    tuff::platform::SetVariable(kVariable, "0");
  }
  NoThreads(const NoThreads&) = delete;
  NoThreads& operator=(const NoThreads&) = delete;
  ~NoThreads() { tuff::platform::SetVariable(kVariable, mBefore); }

 private:
  static constexpr const char* kVariable = "TUFF_THREADS";

  std::optional<std::string> mBefore;
};

#pragma once

#include <string>
#include <string_view>

#include "moai/core/Result.h"

namespace tuff {

// A Lua error, as UTF-8 of a bounded length and without control characters but tabs and line ends.
struct ErrorReport {
  // From the text that the engine's log was given.
  static ErrorReport Parse(std::string_view logged);

  std::string Join() const { return traceback.empty() ? message : message + "\n" + traceback; }
  // Adds it to a file, with the time. A file that is full first takes the place of `oldPath`.
  Status AppendTo(const std::string& path, const std::string& oldPath) const;

  std::string message;
  std::string traceback;
};

}  // namespace tuff

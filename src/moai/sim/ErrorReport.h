#pragma once

#include <string>
#include <string_view>

#include "moai/core/Result.h"

namespace tuff {

// A Lua error, as UTF-8 of a bounded length and without control characters but tabs and line ends.
struct ErrorReport {
  // Splits the text that the engine's log was given.
  static ErrorReport Parse(std::string_view logged);

  std::string Join() const { return traceback.empty() ? message : message + "\n" + traceback; }
  // Appends the report and the time to a file. A full file is first renamed to `oldPath`.
  Status AppendTo(const std::string& path, const std::string& oldPath) const;

  std::string message;
  std::string traceback;
};

}  // namespace tuff

#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

#include "moai/core/Result.h"

namespace tuff {

// Writes the Trace Event format as it goes. Viewers also take a file that a crash has cut short.
// Times are seconds.
class TraceFile {
 public:
  enum class Track { Engine = 1, Scripts };

  Status Open(const std::string& diskPath);
  bool IsOpen() const { return mFile != nullptr; }
  void AddSpan(Track track, std::string_view name, double start, double end);
  void AddCount(std::string_view name, double time, double value);
  Status Flush();
  Status Close();

 private:
  void Add(const std::string& event);

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> mFile{nullptr, std::fclose};
};

}  // namespace tuff

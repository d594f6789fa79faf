#pragma once

#include <cstdio>
#include <functional>
#include <memory>
#include <optional>

#include "moai/tools/replay/TapeFormat.h"

namespace tuff {

// A file of a replay's entries. It is written to its end before it is read.
class TapeFile {
 public:
  // The paths are on the disk.
  static Result<std::shared_ptr<TapeFile>> Create(const std::string& path);
  static Result<std::shared_ptr<TapeFile>> Open(const std::string& path);
  // The file has no name, and is deleted however the process ends.
  static Result<std::shared_ptr<TapeFile>> CreateTemporary();
  TapeFile(std::FILE* file, std::string name);

  // After a failure these warn once and do nothing, and the game goes on without its recording.
  void Write(const tape::Entry& entry);
  void Flush();
  bool HasFailed() const { return mHasFailed; }

  void Rewind();
  // Returns nothing at the end, or at a damaged line.
  std::optional<tape::Entry> Read();
  // Visits every entry and leaves the file at its end. Stops at a damaged line or the first
  // failure.
  Status ForEach(const std::function<Status(const tape::Entry&)>& visit);

 private:
  bool ReadLine();

  std::unique_ptr<std::FILE, int (*)(std::FILE*)> mFile;
  std::string mName;
  std::string mLine;
  bool mHasFailed = false;
};

// Reports a problem that is not the script's fault, and so is no error even in strict mode. The
// game's log level does not hide it.
void WarnAboutTape(const std::string& text);

}  // namespace tuff

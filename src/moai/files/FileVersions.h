#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "moai/files/Disk.h"
#include "moai/files/FileTree.h"

namespace tuff {

// Stops two running copies of a game from overwriting each other's progress. It remembers the
// version of each file that this context last read or wrote. Before the context replaces a file
// that it has read, a version that it has not seen is copied to NAME.conflict-N.
//
// Paths are those of a Location on the disk. The members are safe on any thread, except Report.
class FileVersions {
 public:
  static FileVersions& Get() { return *Share(); }
  static const std::shared_ptr<FileVersions>& Share();

  // Call this before reading the file, which may be missing.
  void NoteRead(const Location& file);
  // Protects a file as if it had been read at `time`, unless it has been seen since.
  void Protect(const std::string& path, disk::FileTime time);
  // Between these two calls, every change to the file counts as this context's.
  void BeginWritingInPlace(const std::string& path);
  void EndWritingInPlace(const std::string& path);
  // Whether the file is as this context last saw it, or is gone.
  bool IsAsLastSeen(const std::string& path);

  Status WriteFile(const Location& file, std::string_view bytes);
  // Returns the step by which disk::WriteFile or disk::Rewrite keeps a version that is unseen.
  disk::BeforeReplacing Guard(const std::string& path);
  // Runs an operation that replaces or removes the file, or files in the folder.
  Status Change(const std::string& path, const std::function<Status()>& change);

  // Logs the copies that have been made since the last call.
  void Report();

 private:
  struct Version {
    disk::FileStamp stamp;
    int writersInPlace = 0;
    bool isProtected = false;
  };

  Version& Affirm(const std::string& path);
  // Lists the path itself and, if it is a folder, the files in it that this context has seen.
  std::vector<std::string> ListSeen(const std::string& path);
  Status KeepUnseenVersion(const std::string& path);

  std::mutex mMutex;
  std::unordered_map<std::string, Version> mVersions;  // Keyed by disk::RealPath.
  std::vector<std::string> mReports;
};

// Copies a file to the first free name of the form PATH.KIND-N, and returns that.
Result<std::string> KeepCopy(const std::string& path, std::string_view kind);

}  // namespace tuff

#pragma once

#include <chrono>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "moai/files/Reloadable.h"
#include "platform/Files.h"

namespace tuff {

// Notices when files are saved. It asks for the status of each path in turn, which follows a
// rename, a link or a folder that is made anew, and works on mounts that send no events.
class FileWatcher {
 public:
  // Call this whenever the game uses the file. The file need not exist yet.
  void Watch(const std::string& path);
  bool IsFull() const;
  // Whether the game has used the file since it last changed.
  bool IsUsedAsItIs(const std::string& path) const;
  // Stops reporting a file, because the game writes it itself.
  void Ignore(const std::string& path) { mIgnored.insert(path); }

  // Looks at the files, if it is time to. A change counts once the file has stopped changing.
  void Poll();
  // Reports every change at once. It compares each text file's content, even if its stamp is the
  // same.
  void LookAtAll();
  bool HasChanges() const { return !mChanges.empty(); }
  std::vector<FileChange> TakeChanges();

 private:
  using Stamp = platform::FileStamp;

  struct File {
    std::string path;
    Stamp loaded;
    Stamp lastSeen;
    std::string text;
  };

  void Report(File& file);

  std::vector<File> mFiles;
  std::unordered_map<std::string, Stamp> mStampsAtUse;
  std::unordered_set<std::string> mIgnored;
  std::vector<FileChange> mChanges;
  std::vector<size_t> mChanging;
  size_t mNext = 0;
  std::chrono::steady_clock::time_point mLastPoll;
};

}  // namespace tuff

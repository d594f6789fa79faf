#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "moai/files/Reloadable.h"

namespace tuff {

// Notices when files are saved. It asks for the status of each path in turn, which follows a
// rename, a link or a folder that is made anew, and works on mounts that send no events.
class FileWatcher {
 public:
  // At each of the game's uses. The file need not exist yet.
  void Watch(const std::string& path);
  bool IsFull() const;
  // Whether the game has used the file since it last changed.
  bool IsUsedAsItIs(const std::string& path) const;
  // For a file that the game writes itself.
  void Ignore(const std::string& path) { mIgnored.insert(path); }

  // Looks at the files, if it is time to. A change counts once the file has stopped changing.
  void Poll();
  // Counts every change at once, and has each text file compared whatever its status says.
  void LookAtAll();
  bool HasChanges() const { return !mChanges.empty(); }
  std::vector<FileChange> TakeChanges();

 private:
  // All zeros if there is no file.
  using Stamp = std::array<int64_t, 4>;

  struct File {
    std::string path;
    Stamp loaded;
    Stamp lastSeen;
    std::string text;
  };

  static Stamp StampOf(const std::string& path);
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

#pragma once

#include <cstdint>
#include <string>

// What running copies of a program need in order to keep out of each other's way.
namespace tuff::platform {

// A positive number that no other running process has.
int GetInstanceId();
bool IsInstanceRunning(int id);

// Keeps other processes from locking the same folder. The system lifts it however a process ends.
class FolderLock {
 public:
  enum class Patience { Wait, GiveUp };

  // Creates the folder. If that fails it locks nothing, so that the game can still run.
  FolderLock(const std::string& folder, Patience patience);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

  bool IsHeldByAnother() const { return mIsHeldByAnother; }

 private:
  intptr_t mHandle = -1;
  bool mIsHeldByAnother = false;
};

}  // namespace tuff::platform

#pragma once

#include <list>
#include <string>
#include <unordered_map>

#include "uslua/uslua.h"

namespace tuff {

// Lua values by path. Within the budget they are held; beyond it, the least recently used are left
// to the collector. One that the game still holds is found again, so a file is never loaded twice.
class ResourceCache {
 public:
  // Returns nil if the path is not cached. A hit counts as a use.
  USLuaRef Find(const std::string& path);
  bool Contains(const std::string& path) const;
  void Add(const std::string& path, USLuaRef value, uint64_t size);
  // Makes the next Find fail, even if the game still holds the value.
  void Forget(const std::string& path);

  // A path is held while it has pins, whatever the budget, and is let go with its last one.
  void Pin(const std::string& path);
  void Unpin(const std::string& path);

  uint64_t GetBudget() const { return mBudget; }
  void SetBudget(uint64_t bytes);
  // Returns the size of all values still in memory, held or released.
  uint64_t GetUsage();
  // Whether enough has been let go since the last call to be worth a full collection.
  bool TakeNeedForCollection();

 private:
  struct Held {
    std::string path;
    USLuaRef value;
    uint64_t size;
    // True if the value survived an earlier release, so releasing it again does not call for a
    // collection.
    bool isSurvivor = false;
  };
  using Place = std::list<Held>::iterator;

  std::list<Held>& GetListOf(const std::string& path) {
    return mPins.contains(path) ? mPinned : mUnpinned;
  }
  void Hold(Held held);
  void Release(Place place);
  void Trim();

  std::list<Held> mUnpinned;  // Least recently used first.
  std::list<Held> mPinned;
  std::unordered_map<std::string, Place> mPlaces;
  std::unordered_map<std::string, size_t> mPins;
  USLuaRef mReleased;  // A table with weak values.
  std::unordered_map<std::string, uint64_t> mReleasedSizes;
  uint64_t mBudget = uint64_t{256} << 20U;
  uint64_t mHeldBytes = 0;
  uint64_t mUncollectedBytes = 0;
  bool mHasUnpinned = false;
};

}  // namespace tuff

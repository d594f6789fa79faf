#include "moai/resources/ResourceCache.h"

namespace tuff {
namespace {

USLuaRef NewWeakTable() {
  const USLuaScope scope;
  lua_newtable(scope);
  lua_newtable(scope);
  scope.SetField(-1, "__mode", "v");
  lua_setmetatable(scope, -2);
  return {scope, -1};
}

}  // namespace

USLuaRef ResourceCache::Find(const std::string& path) {
  if (const auto found = mPlaces.find(path); found != mPlaces.end()) {
    std::list<Held>& list = GetListOf(path);
    list.splice(list.end(), list, found->second);
    return found->second->value;
  }
  USLuaRef survivor = mReleased[path];
  if (survivor) Hold({path, survivor, mReleasedSizes[path], true});
  return survivor;
}

bool ResourceCache::Contains(const std::string& path) const {
  return mPlaces.contains(path) || mReleased[path];
}

void ResourceCache::Add(const std::string& path, USLuaRef value, uint64_t size) {
  Hold({path, std::move(value), size});
}

void ResourceCache::Hold(Held held) {
  Forget(held.path);
  mHeldBytes += held.size;
  std::list<Held>& list = GetListOf(held.path);
  const auto place = list.insert(list.end(), std::move(held));
  mPlaces[place->path] = place;
  Trim();
}

void ResourceCache::Forget(const std::string& path) {
  if (const auto found = mPlaces.find(path); found != mPlaces.end()) {
    mHeldBytes -= found->second->size;
    GetListOf(path).erase(found->second);
    mPlaces.erase(found);
  }
  if (mReleasedSizes.erase(path) != 0) mReleased.Set(path, nullptr);
}

void ResourceCache::Pin(const std::string& path) {
  const auto found = mPlaces.find(path);
  if (++mPins[path] == 1 && found != mPlaces.end())
    mPinned.splice(mPinned.end(), mUnpinned, found->second);
}

void ResourceCache::Unpin(const std::string& path) {
  const auto pins = mPins.find(path);
  if (pins == mPins.end() || --pins->second > 0) return;
  if (const auto found = mPlaces.find(path); found != mPlaces.end()) Release(found->second);
  mPins.erase(pins);
  mHasUnpinned = true;
}

void ResourceCache::SetBudget(uint64_t bytes) {
  mBudget = bytes;
  Trim();
}

uint64_t ResourceCache::GetUsage() {
  std::erase_if(mReleasedSizes, [&](const auto& entry) { return !mReleased[entry.first]; });
  uint64_t usage = mHeldBytes;
  for (const auto& [path, size] : mReleasedSizes) usage += size;
  return usage;
}

bool ResourceCache::TakeNeedForCollection() {
  constexpr uint64_t kLeastWorthCollecting = uint64_t{1} << 20U;
  if (!mHasUnpinned && mUncollectedBytes < std::max(mBudget / 4, kLeastWorthCollecting))
    return false;
  mHasUnpinned = false;
  mUncollectedBytes = 0;
  return true;
}

void ResourceCache::Release(Place place) {
  const Held held = *place;
  Forget(held.path);
  if (!held.isSurvivor) mUncollectedBytes += held.size;
  // A weak table never gives up a string or a number.
  const int type = held.value.GetType();
  if (type != LUA_TUSERDATA && type != LUA_TTABLE && type != LUA_TFUNCTION) return;
  if (!mReleased) mReleased = NewWeakTable();
  mReleased.Set(held.path, held.value);
  mReleasedSizes[held.path] = held.size;
}

void ResourceCache::Trim() {
  while (!mUnpinned.empty() && mHeldBytes > mBudget) Release(mUnpinned.begin());
}

}  // namespace tuff

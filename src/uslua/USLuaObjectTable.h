#pragma once

#include <functional>
#include <vector>

#include "uslua/USLuaHandle.h"

class USLuaClass;

// The objects of one runtime, by id, and their handles.
//
// A weak table leads from an id to its handle. Lua drops the entry before it calls __gc, so a
// missing entry means dead. __gc only makes the handle stale and queues the object; Sweep does the
// rest.
//
// An object's slots are a table that is its handle's environment, made when it first holds
// something. If that is before it is bound, the table is anchored until then.
class TUFF_API USLuaObjectTable {
 public:
  explicit USLuaObjectTable(USLuaRuntime& runtime) : mRuntime(runtime) {}

  void Open(lua_State* L);
  // After lua_close: deletes the objects that C++ does not retain.
  void DeleteAll();
  // Lets the objects that are still retained outlive the runtime.
  void DetachAll();

  void Adopt(USLuaObject& object);
  void Forget(USLuaObject& object);
  void Anchor(USLuaObject& object, bool anchored);
  void QueueDeletion(USLuaObject& object);

  // Pushes nil and returns false for a dead object.
  bool PushHandle(lua_State* L, USLuaObject& object);
  // The same, quicker, for an object that has just been made as an instance of that class.
  // `handles` is the index of the table below.
  void PushNew(lua_State* L, USLuaObject& object, const USLuaClass& luaClass, int handles);
  // The weak table of handles, and an object's key in it; 0 if it has never had a handle.
  void PushHandleTable(lua_State* L) const { lua_rawgeti(L, LUA_REGISTRYINDEX, mHandles); }
  static int32_t GetHandleKey(const USLuaObject& object) {
    return object.mBinding == USLuaObject::Binding::Unbound ? 0 : object.mId;
  }
  // Pushes nothing and returns false for a dead object.
  bool PushSlotTable(lua_State* L, USLuaObject& object);
  // A function, or a string to print. Anything else clears.
  void SetFinalizer(lua_State* L, USLuaObject& object, int finalizerIndex);
  // The __gc of handles, and the function in that closure.
  void PushCollector(lua_State* L) const;
  static int CollectHandle(lua_State* L);

  // Runs finalizers and deletes what has been collected. No walk may be in progress.
  void Sweep();
  bool NeedsSweep() const { return !mDoomed.empty() || mFinalizerCount > 0; }

  size_t GetCount() const { return mObjects.size() - mFreeIds.size(); }
  // Objects that joined before the last call of Mark are not `recent`.
  void Mark();
  void ForEach(const std::function<void(USLuaObject& object, bool recent)>& visit) const;

 private:
  void Bind(lua_State* L, USLuaObject& object, const USLuaClass& luaClass, int handles);
  void RunFinalizers();

  USLuaRuntime& mRuntime;
  std::vector<USLuaObject*> mObjects;  // By id - 1.
  std::vector<uint8_t> mRecent;
  std::vector<int32_t> mFreeIds;
  std::vector<USLuaObject*> mDoomed;
  int mFinalizerCount = 0;
  int mFinalizersRun = 0;

  // References in Lua's registry.
  int mHandles = LUA_NOREF;
  int mAnchors = LUA_NOREF;
  int mFinalizers = LUA_NOREF;
};

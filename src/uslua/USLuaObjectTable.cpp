#include "uslua/USLuaObjectTable.h"

#include <cstdio>

#include "uslua/USLuaRuntime.h"
#include "uslua/USLuaState.h"

namespace {

// Slots count from 1, which leaves 0 free.
constexpr int kFinalizerSlot = 0;
constexpr int kInitialSlots = 2;

void PushRegistered(lua_State* L, int ref) { lua_rawgeti(L, LUA_REGISTRYINDEX, ref); }

// Pops a value into table[id].
void StoreById(lua_State* L, int tableRef, int id) {
  PushRegistered(L, tableRef);
  lua_insert(L, -2);
  lua_rawseti(L, -2, id);
  lua_pop(L, 1);
}

void PushById(lua_State* L, int tableRef, int id) {
  PushRegistered(L, tableRef);
  lua_rawgeti(L, -1, id);
  lua_replace(L, -2);
}

}  // namespace

void USLuaObjectTable::Open(lua_State* L) {
  const auto keep = [L] { return luaL_ref(L, LUA_REGISTRYINDEX); };
  lua_newtable(L);
  lua_newtable(L);
  lua_pushliteral(L, "v");
  lua_setfield(L, -2, "__mode");
  lua_setmetatable(L, -2);
  mHandles = keep();
  lua_newtable(L);
  mAnchors = keep();
  lua_newtable(L);
  mFinalizers = keep();
}

void USLuaObjectTable::DeleteAll() {
  for (USLuaObject* object : mObjects) {
    if (!object || object->mBinding != USLuaObject::Binding::Bound) continue;
    object->mBinding = USLuaObject::Binding::Collected;
    if (object->mRetainCount == 0) QueueDeletion(*object);
  }
  mFinalizersRun = mFinalizerCount = 0;
  Sweep();
}

void USLuaObjectTable::DetachAll() {
  for (USLuaObject* object : mObjects) {
    if (object) object->mRuntime = nullptr;
  }
}

void USLuaObjectTable::Adopt(USLuaObject& object) {
  if (mFreeIds.empty()) {
    mObjects.emplace_back();
    mRecent.emplace_back();
    mFreeIds.push_back(static_cast<int32_t>(mObjects.size()));
  }
  object.mRuntime = &mRuntime;
  object.mId = mFreeIds.back();
  mFreeIds.pop_back();
  mObjects[object.mId - 1] = &object;
  mRecent[object.mId - 1] = 1;
}

void USLuaObjectTable::Forget(USLuaObject& object) {
  lua_State* L = mRuntime.GetMainThread();
  if (L && object.mBinding != USLuaObject::Binding::Collected) {
    // C++ has deleted this object itself, so Lua may still have its handle.
    PushById(L, mHandles, object.mId);
    if (USLuaHandle* handle = USLuaHandle::At(L, -1)) handle->object = nullptr;
    lua_pop(L, 1);
    for (const int table : {mHandles, mAnchors}) {
      lua_pushnil(L);
      StoreById(L, table, object.mId);
    }
  }
  if (object.mQueued) std::erase(mDoomed, &object);
  mObjects[object.mId - 1] = nullptr;
  mFreeIds.push_back(object.mId);
}

void USLuaObjectTable::Anchor(USLuaObject& object, bool anchored) {
  lua_State* L = mRuntime.GetMainThread();
  if (anchored) {
    PushById(L, mHandles, object.mId);
  } else {
    lua_pushnil(L);
  }
  StoreById(L, mAnchors, object.mId);
}

void USLuaObjectTable::QueueDeletion(USLuaObject& object) {
  if (object.mQueued) return;
  mDoomed.push_back(&object);
  object.mQueued = true;
}

bool USLuaObjectTable::PushHandle(lua_State* L, USLuaObject& object) {
  if (object.mBinding == USLuaObject::Binding::Unbound) {
    const USLuaClass& luaClass = mRuntime.GetClassOf(object);
    PushHandleTable(L);
    Bind(L, object, luaClass, lua_gettop(L));
    lua_replace(L, -2);
    return true;
  }
  PushById(L, mHandles, object.mId);
  return !lua_isnil(L, -1);
}

void USLuaObjectTable::PushNew(lua_State* L, USLuaObject& object, const USLuaClass& luaClass,
                               int handles) {
  // Its constructor may have used Lua.
  if (object.mRuntime) [[unlikely]] {
    object.PushLuaUserdata(L);
    return;
  }
  Adopt(object);
  Bind(L, object, luaClass, handles);
}

bool USLuaObjectTable::PushSlotTable(lua_State* L, USLuaObject& object) {
  if (object.mBinding == USLuaObject::Binding::Collected) return false;
  if (object.mBinding == USLuaObject::Binding::Unbound) {
    if (!object.mHasSlotTable) {
      lua_createtable(L, kInitialSlots, 0);
      StoreById(L, mAnchors, object.mId);
      object.mHasSlotTable = true;
    }
    PushById(L, mAnchors, object.mId);
    return true;
  }
  PushRegistered(L, mHandles);
  lua_rawgeti(L, -1, object.mId);
  if (lua_isnil(L, -1)) {
    lua_pop(L, 2);
    return false;
  }
  if (!object.mHasSlotTable) {
    lua_createtable(L, kInitialSlots, 0);
    lua_setfenv(L, -2);
    object.mHasSlotTable = true;
  }
  lua_getfenv(L, -1);
  lua_replace(L, -3);
  lua_pop(L, 1);
  return true;
}

void USLuaObjectTable::Bind(lua_State* L, USLuaObject& object, const USLuaClass& luaClass,
                            int handles) {
  object.mType->MeasureOffsets(object.GetRttiSelf(), &object);
  auto* handle = static_cast<USLuaHandle*>(lua_newuserdata(L, sizeof(USLuaHandle)));
  *handle = {handle->ExpectedTag(), &object, object.mType};
  luaClass.PushSharedMetatable(L);
  lua_setmetatable(L, -2);
  if (object.mHasSlotTable) {
    PushById(L, mAnchors, object.mId);
    lua_setfenv(L, -2);
  }
  lua_pushvalue(L, -1);
  lua_rawseti(L, handles, object.mId);
  object.mBinding = USLuaObject::Binding::Bound;
  if (object.mRetainCount > 0 || object.mHasSlotTable) Anchor(object, object.mRetainCount > 0);
}

void USLuaObjectTable::SetFinalizer(lua_State* L, USLuaObject& object, int finalizerIndex) {
  const int type = finalizerIndex != 0 ? lua_type(L, finalizerIndex) : LUA_TNIL;
  if (!PushSlotTable(L, object)) return;
  object.mHasFinalizer = type == LUA_TFUNCTION || type == LUA_TSTRING;
  if (object.mHasFinalizer) {
    lua_pushvalue(L, finalizerIndex);
  } else {
    lua_pushnil(L);
  }
  lua_rawseti(L, -2, kFinalizerSlot);
  lua_pop(L, 1);
}

void USLuaObjectTable::PushCollector(lua_State* L) const {
  PushHandleTable(L);
  lua_pushcclosure(L, CollectHandle, 1);
}

int USLuaObjectTable::CollectHandle(lua_State* L) {
  USLuaHandle* handle = USLuaHandle::At(L, 1);
  if (!handle || !handle->object) return 0;
  USLuaObject& object = *handle->object;
  USLuaObjectTable& self = object.mRuntime->GetObjects();
  // Lua drops the weak entry first, so this is a script that found __gc and called it.
  lua_rawgeti(L, lua_upvalueindex(1), object.mId);
  if (!lua_isnil(L, -1)) return 0;

  handle->object = nullptr;
  object.mBinding = USLuaObject::Binding::Collected;
  if (object.mRetainCount == 0) self.QueueDeletion(object);
  if (!object.mHasFinalizer) return 0;
  lua_getfenv(L, 1);
  lua_rawgeti(L, -1, kFinalizerSlot);
  StoreById(L, self.mFinalizers, ++self.mFinalizerCount);
  return 0;
}

void USLuaObjectTable::RunFinalizers() {
  // Finalizers queued by these finalizers wait for the next sweep, as they may never end.
  for (const int due = mFinalizerCount; mFinalizersRun < due;) {
    const int next = ++mFinalizersRun;
    const USLuaScope scope(mRuntime.GetMainThread());
    PushById(scope, mFinalizers, next);
    lua_pushnil(scope);
    StoreById(scope, mFinalizers, next);
    if (lua_isfunction(scope, -1)) {
      scope.DebugCall(0, 0);
    } else if (lua_type(scope, -1) == LUA_TSTRING) {
      std::puts(lua_tostring(scope, -1));
    }
  }
  if (mFinalizersRun == mFinalizerCount) mFinalizersRun = mFinalizerCount = 0;
}

void USLuaObjectTable::Sweep() {
  RunFinalizers();
  std::vector<USLuaObject*> guarded;
  // A destructor may release, and so queue, others.
  while (!mDoomed.empty()) {
    USLuaObject* object = mDoomed.back();
    mDoomed.pop_back();
    if (object->mGuardCount > 0) {
      guarded.push_back(object);
      continue;
    }
    object->mQueued = false;
    if (object->mRetainCount > 0 || object->mBinding == USLuaObject::Binding::Bound) continue;
    // Weak pointers are nulled first, so that no destructor reaches a half-destroyed object.
    object->NullWeakLinks();
    delete object;
  }
  mDoomed.insert(mDoomed.end(), guarded.begin(), guarded.end());
}

void USLuaObjectTable::Mark() { mRecent.assign(mRecent.size(), 0); }

void USLuaObjectTable::ForEach(const std::function<void(USLuaObject&, bool)>& visit) const {
  for (size_t index = 0; index < mObjects.size(); ++index) {
    USLuaObject* object = mObjects[index];
    if (object && object->mBinding == USLuaObject::Binding::Bound)
      visit(*object, mRecent[index] != 0);
  }
}

#include "uslua/USLuaObject.h"

#include "uslua/USLuaChain.h"
#include "uslua/USLuaRuntime.h"
#include "uslua/USRef.h"

USLuaObject::USLuaObject() { SetRttiType(USTypeInfo::Of<USLuaObject>(), this); }

USLuaObject::~USLuaObject() {
  NullWeakLinks();
  if (mRuntime) mRuntime->GetObjects().Forget(*this);
}

void USLuaObject::NullWeakLinks() {
  while (mWeakLinks) mWeakLinks->Unlink();
}

USLuaRuntime& USLuaObject::JoinRuntime() {
  if (!mRuntime) USLuaRuntime::Get().GetObjects().Adopt(*this);
  return *mRuntime;
}

void USLuaObject::Retain() {
  // Counted afterwards, because anchoring may abandon a leaf call.
  if (mRetainCount == 0 && mBinding == Binding::Bound) mRuntime->GetObjects().Anchor(*this, true);
  ++mRetainCount;
}

void USLuaObject::Release() {
  if (--mRetainCount > 0) return;
  if (mBinding == Binding::Bound) {
    mRuntime->GetObjects().Anchor(*this, false);
  } else if (mRuntime) {
    mRuntime->GetObjects().QueueDeletion(*this);
  } else {
    delete this;
  }
}

bool USLuaObject::PushLuaUserdata(lua_State* L) {
  if (mBinding == Binding::Collected) {
    lua_pushnil(L);
    return false;
  }
  return JoinRuntime().GetObjects().PushHandle(L, *this);
}

bool USLuaObject::PushInstanceTable(lua_State* L) {
  if (!PushLuaUserdata(L)) return false;
  tuff::chain::PushInstanceTable(L, -1);
  lua_replace(L, -2);
  if (lua_istable(L, -1)) return true;
  lua_pop(L, 1);
  lua_pushnil(L);
  return false;
}

void USLuaObject::SetInstanceTable(lua_State* L, int index) {
  const int top = lua_gettop(L);
  lua_pushvalue(L, index);
  const int members = top + 1;
  if (PushInstanceTable(L) && lua_getmetatable(L, -1)) lua_setmetatable(L, members);
  if (PushLuaUserdata(L)) {
    lua_pushvalue(L, members);
    tuff::chain::SetInstanceTable(L, lua_gettop(L) - 1);
    tuff::chain::ExposeMemberTable(L, mRuntime->GetClassOf(*this));
  }
  lua_settop(L, top);
}

USLuaObject::Slot USLuaObject::HoldObject(USLuaObject& target) {
  if (mBinding == Binding::Collected) return kNoSlot;
  lua_State* L = JoinRuntime().GetMainThread();
  const Slot slot = target.PushLuaUserdata(L) ? HoldValue(L, -1) : kNoSlot;
  lua_pop(L, 1);
  return slot;
}

// Free slots form a list: each holds the number of the next.
USLuaObject::Slot USLuaObject::HoldValue(lua_State* L, int index) {
  if (mBinding == Binding::Collected) return kNoSlot;
  lua_pushvalue(L, index);
  if (!JoinRuntime().GetObjects().PushSlotTable(L, *this)) {
    lua_pop(L, 1);
    return kNoSlot;
  }
  Slot slot = mFreeSlot;
  if (slot == kNoSlot) {
    slot = ++mSlotCount;
  } else {
    lua_rawgeti(L, -1, static_cast<int>(slot));
    mFreeSlot = static_cast<Slot>(lua_tointeger(L, -1));
    lua_pop(L, 1);
  }
  lua_insert(L, -2);
  lua_rawseti(L, -2, static_cast<int>(slot));
  lua_pop(L, 1);
  return slot;
}

void USLuaObject::DropSlot(Slot slot) {
  if (slot == kNoSlot || !mRuntime || mBinding == Binding::Collected) return;
  lua_State* L = mRuntime->GetMainThread();
  if (!L || !mRuntime->GetObjects().PushSlotTable(L, *this)) return;
  lua_pushinteger(L, mFreeSlot);
  lua_rawseti(L, -2, static_cast<int>(slot));
  lua_pop(L, 1);
  mFreeSlot = slot;
}

void USLuaObject::PushSlot(lua_State* L, Slot slot) {
  if (slot == kNoSlot || !mRuntime || !mRuntime->GetObjects().PushSlotTable(L, *this)) {
    lua_pushnil(L);
    return;
  }
  lua_rawgeti(L, -1, static_cast<int>(slot));
  lua_replace(L, -2);
}

#pragma once

#include <cstddef>
#include <lua.hpp>

#include "uslua/Lua51Layout.h"

// The arguments of the running C function. Lua's API costs a call for each thing that it is asked,
// which is most of a call such as setLoc. Lua 5.1's memory layout is final, so USLuaDirectFrame
// reads them where they lie. It serves only where Fits says so; LuaJIT gets USLuaApiFrame.
class USLuaApiFrame {
 public:
  explicit USLuaApiFrame(lua_State* L) : mState(L) {}

  void* GetFirstUpvalue() const { return lua_touserdata(mState, lua_upvalueindex(1)); }
  bool IsNumber(int index) const { return lua_type(mState, index) == LUA_TNUMBER; }
  double GetNumber(int index) const { return lua_tonumber(mState, index); }

  // Null unless it is a full userdata of that size, which is not 0.
  void* GetUserdata(int index, size_t size) const {
    void* block = lua_touserdata(mState, index);
    return block && lua_objlen(mState, index) == size ? block : nullptr;
  }

 private:
  lua_State* mState;
};

// Indices are positive, and the first upvalue is a light userdata.
class USLuaDirectFrame {
 public:
  // Tries the layout on a call with known arguments.
  static bool Fits(lua_State* L);

  explicit USLuaDirectFrame(lua_State* L)
      : mBase(tuff::lua51::StateOf(L).base), mTop(tuff::lua51::StateOf(L).top) {}

  // The function lies just below its arguments.
  void* GetFirstUpvalue() const { return Slot(0).as.closure->GetValues()->as.pointer; }
  bool IsNumber(int index) const { return HasType(index, LUA_TNUMBER); }
  double GetNumber(int index) const { return Slot(index).as.number; }

  void* GetUserdata(int index, size_t size) const {
    if (!HasType(index, LUA_TUSERDATA)) return nullptr;
    tuff::lua51::Userdata* header = Slot(index).as.userdata;
    return header->size == size ? header + 1 : nullptr;
  }

 private:
  using Value = tuff::lua51::Value;

  static int Probe(lua_State* L);
  const Value& Slot(int index) const { return mBase[index - 1]; }
  bool HasType(int index, int type) const {
    return mBase + (index - 1) < mTop && Slot(index).type == type;
  }

  const Value* mBase;
  const Value* mTop;
};

#pragma once

#include <cstddef>
#include <cstring>
#include <lua.hpp>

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
      : mBase(Read<Address>(L, kStateBase)), mTop(Read<Address>(L, kStateTop)) {}

  // The function lies just below its arguments.
  void* GetFirstUpvalue() const { return Read<void*>(Read<Address>(Slot(0)), kClosureUpvalues); }
  bool IsNumber(int index) const { return HasType(index, LUA_TNUMBER); }
  double GetNumber(int index) const { return Read<double>(Slot(index)); }

  void* GetUserdata(int index, size_t size) const {
    if (!HasType(index, LUA_TUSERDATA)) return nullptr;
    auto* const header = Read<Address>(Slot(index));
    return Read<size_t>(header, kUserdataSize) == size ? header + kUserdataBlock : nullptr;
  }

 private:
  using Address = std::byte*;

  // Sizes and offsets on a 64-bit machine.
  static constexpr ptrdiff_t kValueSize = 16;
  static constexpr size_t kValueType = 8;
  static constexpr size_t kStateTop = 16;
  static constexpr size_t kStateBase = 24;
  static constexpr size_t kClosureUpvalues = 40;
  static constexpr size_t kUserdataSize = 32;
  static constexpr size_t kUserdataBlock = 40;

  template <class T>
  static T Read(const void* start, size_t offset = 0) {
    T value;
    std::memcpy(&value, static_cast<const std::byte*>(start) + offset, sizeof value);
    return value;
  }

  static int Probe(lua_State* L);
  Address Slot(int index) const { return mBase + (index - 1) * kValueSize; }
  bool HasType(int index, int type) const {
    return (index - 1) * kValueSize < mTop - mBase && Read<int>(Slot(index), kValueType) == type;
  }

  Address mBase;
  Address mTop;
};

#pragma once

#include <functional>
#include <memory>

#include "uslua/USLuaState.h"

// Holds a Lua value for C++ code outside any bound object. The value is a root of the collector, so
// an object keeps its values in USLuaHeld instead. A USLuaRef may outlive its runtime; it is then
// nil. Tables are read and written raw.
class TUFF_API USLuaRef {
 public:
  USLuaRef() = default;
  USLuaRef(lua_State* L, int index);
  explicit USLuaRef(const USLuaValue& value)
      : USLuaRef(value ? USLuaRef(value.state, value.index) : USLuaRef()) {}
  USLuaRef(const USLuaRef& other);
  USLuaRef(USLuaRef&& other) noexcept;
  USLuaRef& operator=(USLuaRef other) noexcept;
  ~USLuaRef();

  static USLuaRef GetGlobal(const char* name);
  static USLuaRef NewTable();

  explicit operator bool() const { return GetThread() != nullptr; }
  int GetType() const;
  void Push(lua_State* L) const;

  // The value, or `fallback` if it has another type.
  template <class T>
  T As(T fallback) const {
    if (!*this) return fallback;
    const USLuaScope scope(GetThread());
    Push(scope);
    return scope.GetValue(-1, fallback);
  }

  template <class T>
  T* AsObject() const {
    if (!*this) return nullptr;
    const USLuaScope scope(GetThread());
    Push(scope);
    return scope.GetLuaObject<T>(-1);
  }

  // Nil unless this is a table that has the key.
  template <class Key>
  USLuaRef operator[](const Key& key) const {
    if (GetType() != LUA_TTABLE) return {};
    const USLuaScope scope(GetThread());
    scope.PushAll(*this, key);
    lua_rawget(scope, -2);
    return {scope, -1};
  }

  template <class Key, class Value>
  void Set(const Key& key, const Value& value) const {
    if (GetType() != LUA_TTABLE) return;
    const USLuaScope scope(GetThread());
    Push(scope);
    scope.SetField(-1, key, value);
  }

  size_t GetLength() const;

  // Visits the entries that the table had at the call.
  void ForEach(const std::function<void(const USLuaRef& key, const USLuaRef& value)>& visit) const;

  // Returns the first result, or nothing if this is no function or it raised an error.
  template <class... Args>
  std::optional<USLuaRef> Call(const Args&... args) const {
    if (GetType() != LUA_TFUNCTION) return std::nullopt;
    const USLuaScope scope(GetThread());
    Push(scope);
    if (!scope.DebugCall(scope.PushAll(args...), 1)) return std::nullopt;
    return USLuaRef(scope, -1);
  }

 private:
  lua_State* GetThread() const { return mThread ? *mThread : nullptr; }

  std::shared_ptr<lua_State* const> mThread;
  int mRef = LUA_NOREF;
};

template <>
struct USLuaPusher<USLuaRef> {
  static int Push(lua_State* L, const USLuaRef& value) {
    value.Push(L);
    return 1;
  }
};

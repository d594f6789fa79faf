#pragma once

#include <deque>
#include <lua.hpp>
#include <string>

#include "uslua/USLuaMethod.h"

// A C++ class as one runtime knows it: its class table, the member table that its instances share,
// and the description of each bound function.
class USLuaClass {
 public:
  using Factory = USLuaObject* (*)();

  USLuaClass(const char* name, Factory factory, USLuaObject* singleton)
      : mName(name), mFactory(factory), mSingleton(singleton) {}

  // Has `instance` fill the tables, and sets the global.
  void Open(lua_State* L, USLuaObject& instance);

  const std::string& GetName() const { return mName; }
  USLuaObject* GetSingleton() const { return mSingleton; }
  const std::deque<USLuaMethod>& GetMethods() const { return mMethods; }

  // A higher module adds to a class by pushing a table and binding with USLuaState(L, this).
  void PushClassTable(lua_State* L) const { lua_rawgeti(L, LUA_REGISTRYINDEX, mClassTable); }
  void PushMemberTable(lua_State* L) const { lua_rawgeti(L, LUA_REGISTRYINDEX, mMemberTable); }
  void PushSharedMetatable(lua_State* L) const {
    lua_rawgeti(L, LUA_REGISTRYINDEX, mSharedMetatable);
  }

  // Stores the method in the table on top of the stack. An overload is tried when the arguments do
  // not fit the forms already bound under its name.
  void AddMethod(lua_State* L, USLuaMethod method, bool overload);

 private:
  static int NewInstance(lua_State* L);

  std::string mName;
  Factory mFactory;
  USLuaObject* mSingleton;
  std::deque<USLuaMethod> mMethods;  // Closures point into it.
  int mClassTable = LUA_NOREF;
  int mMemberTable = LUA_NOREF;
  int mSharedMetatable = LUA_NOREF;
};

#pragma once

#include <deque>
#include <lua.hpp>
#include <string>
#include <vector>

#include "uslua/USLuaMethod.h"

class USLuaState;

// A C++ class as one runtime knows it: its class table, the member table that its instances share,
// and the description of each bound function.
class TUFF_API USLuaClass {
 public:
  using Factory = USLuaObject* (*)();
  using Binding = void (*)(USLuaState& state);

  // An entry that is not a bound function, for the reference. A constant needs no `doc`.
  struct Field {
    std::string name;
    const char* type;
    const char* doc;
    bool inClassTable;
  };

  USLuaClass(const char* name, const USTypeInfo& type, Factory factory, USLuaObject* singleton)
      : mName(name), mType(&type), mFactory(factory), mSingleton(singleton) {}

  // Fills the tables from the bindings of `instance`, and sets the class's global.
  void Open(lua_State* L, USLuaObject& instance);

  const std::string& GetName() const { return mName; }
  const USTypeInfo& GetType() const { return *mType; }
  USLuaObject* GetSingleton() const { return mSingleton; }
  const std::deque<USLuaMethod>& GetMethods() const { return mMethods; }
  const std::vector<Field>& GetFields() const { return mFields; }

  void PushClassTable(lua_State* L) const { lua_rawgeti(L, LUA_REGISTRYINDEX, mClassTable); }
  void PushMemberTable(lua_State* L) const { lua_rawgeti(L, LUA_REGISTRYINDEX, mMemberTable); }
  // The first call marks the class as in use; no script can reach the member table before it.
  void PushSharedMetatable(lua_State* L) const {
    if (!mIsInUse) [[unlikely]]
      BeginUse(L);
    lua_rawgeti(L, LUA_REGISTRYINDEX, mSharedMetatable);
  }

  // Stores the method in the table on top of the stack. An overload is tried when the arguments do
  // not fit the forms already bound under its name.
  USLuaMethod& AddMethod(lua_State* L, USLuaMethod method, bool overload);
  // Records an entry of the table on top of the stack.
  void AddField(lua_State* L, const char* name, const char* type, const char* doc);

 private:
  friend class USLuaExtensions;

  enum class Table { Members, Statics };

  static int NewInstance(lua_State* L);
  // Adds to a table that is already filled, and keeps the entries that it has.
  void BindMissing(Table table, Binding bind);
  void BeginUse(lua_State* L) const;

  std::string mName;
  const USTypeInfo* mType;
  Factory mFactory;
  USLuaObject* mSingleton;
  std::deque<USLuaMethod> mMethods;  // A deque, because closures point to its items.
  std::vector<Field> mFields;
  int mClassTable = LUA_NOREF;
  int mMemberTable = LUA_NOREF;
  int mSharedMetatable = LUA_NOREF;
  mutable bool mIsInUse = false;
};

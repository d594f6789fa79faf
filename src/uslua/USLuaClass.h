#pragma once

#include <array>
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

  // The functions that scripts reach through an instance's metatable, by name.
  enum class Events : uint8_t { Getters, Setters, Operators };

  USLuaClass(const char* name, const USTypeInfo& type, Factory factory, USLuaObject* singleton)
      : mName(name), mType(&type), mFactory(factory), mSingleton(singleton) {}

  // Fills the tables from the bindings of `instance`, and sets the class's global.
  void Open(lua_State* L, USLuaObject& instance);

  const std::string& GetName() const { return mName; }
  const USTypeInfo& GetType() const { return *mType; }
  // How many classes were registered before it.
  size_t GetOrdinal() const { return mOrdinal; }
  USLuaObject* GetSingleton() const { return mSingleton; }
  // Whether `new` is made of USLuaState::Constructor's forms, and may be called with no arguments.
  bool HasDefaultAmongConstructors() const { return mHasConstructors && mFactory; }
  const std::deque<USLuaMethod>& GetMethods() const { return mMethods; }
  const std::vector<Field>& GetFields() const { return mFields; }

  void PushClassTable(lua_State* L) const { lua_rawgeti(L, LUA_REGISTRYINDEX, mClassTable); }
  void PushMemberTable(lua_State* L) const { lua_rawgeti(L, LUA_REGISTRYINDEX, mMemberTable); }
  // Pushes nothing, and returns false, if the class has none of that kind.
  bool PushEvents(lua_State* L, Events events) const;
  bool HasEvents(Events events) const { return mEvents[static_cast<size_t>(events)] != LUA_NOREF; }
  // The first call marks the class as in use; no script can reach the member table before it.
  void PushSharedMetatable(lua_State* L) const {
    if (!mIsInUse) [[unlikely]]
      BeginUse(L);
    lua_rawgeti(L, LUA_REGISTRYINDEX, mSharedMetatable);
  }
  // Pushes the function that gives a handle tables of its own. The class must be in use.
  void PushTableMaker(lua_State* L) const { lua_rawgeti(L, LUA_REGISTRYINDEX, mTableMaker); }

  // Stores the method in the table on top of the stack. An overload is tried when the arguments do
  // not fit the forms already bound under its name.
  USLuaMethod& AddMethod(lua_State* L, USLuaMethod method);
  // Records an entry of the table on top of the stack.
  void AddField(lua_State* L, const char* name, const char* type, const char* doc);

 protected:
  // Makes Lua's table of globals the class table.
  void OpenAsGlobals(lua_State* L);

 private:
  friend class USLuaExtensions;
  friend class USLuaRuntime;

  enum class Table { Members, Statics };

  static int NewInstance(lua_State* L);
  // Adds to a table that is already filled, and keeps the entries that it has.
  void BindMissing(Table table, Binding bind);
  void AffirmEvents(lua_State* L, Events events);
  void AddAccessor(lua_State* L, USLuaMethod& accessor);
  void MoveOperators(lua_State* L, int memberTable);
  void ShareComparisons(lua_State* L) const;
  void AddDefaultConstructor(USLuaState& state);
  void BeginUse(lua_State* L) const;

  std::string mName;
  const USTypeInfo* mType;
  Factory mFactory;
  USLuaObject* mSingleton;
  std::deque<USLuaMethod> mMethods;  // A deque, because closures point to its items.
  std::vector<Field> mFields;
  size_t mOrdinal = 0;
  int mClassTable = LUA_NOREF;
  int mMemberTable = LUA_NOREF;
  mutable int mSharedMetatable = LUA_NOREF;
  mutable int mTableMaker = LUA_NOREF;
  std::array<int, 3> mEvents{LUA_NOREF, LUA_NOREF, LUA_NOREF};
  bool mHasConstructors = false;
  mutable bool mIsInUse = false;
};

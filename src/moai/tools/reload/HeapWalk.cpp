#include "moai/tools/reload/HeapWalk.h"

#include <initializer_list>

// Lua errors may pass through these functions, so they keep no C++ object with a destructor.
namespace tuff::heap {
namespace {

// lua_getstack is linear in the level, so walking all frames of a stack overflow would take
// minutes.
constexpr int kDeepestLevel = 1000;

bool IsLuaFunction(lua_State* L, int index) {
  return lua_isfunction(L, index) && lua_iscfunction(L, index) == 0;
}

// Each of these calls `visit` with one of the holder's values on top of the stack. `visit` pops it,
// or leaves another in its place and returns true.

template <class Visit>
void VisitFields(lua_State* L, int table, Visit visit) {
  for (lua_pushnil(L); lua_next(L, table) != 0;) {
    if (!visit()) continue;
    lua_pushvalue(L, -2);
    lua_insert(L, -2);
    lua_rawset(L, table);
  }
}

template <class Visit>
void VisitUpvalues(lua_State* L, int function, Visit visit) {
  for (int index = 1; lua_getupvalue(L, function, index); ++index) {
    if (visit()) lua_setupvalue(L, function, index);
  }
}

template <class Visit>
void VisitStack(lua_State* L, lua_State* thread, Visit visit) {
  if (thread == L || lua_checkstack(thread, 2) == 0) return;
  const auto visitTop = [&] {
    lua_xmove(thread, L, 1);
    const bool isReplaced = visit();
    if (isReplaced) lua_xmove(L, thread, 1);
    return isReplaced;
  };
  lua_Debug frame;
  int level = 0;
  for (; level < kDeepestLevel && lua_getstack(thread, level, &frame) != 0; ++level) {
    lua_getinfo(thread, "f", &frame);
    const bool isLua = IsLuaFunction(thread, -1);
    if (visitTop()) lua_pop(thread, 1);  // A running function cannot be replaced from here.
    for (int index = 1; isLua && lua_getlocal(thread, &frame, index); ++index) {
      if (visitTop()) lua_setlocal(thread, &frame, index);
    }
  }
  // A thread that has not started holds its function and arguments.
  for (int index = 1; level == 0 && index <= lua_gettop(thread); ++index) {
    lua_pushvalue(thread, index);
    if (visitTop()) lua_replace(thread, index);
  }
}

// A table in a slot of the stack, whose keys are the members.
class Set {
 public:
  explicit Set(lua_State* L) : mState(L), mIndex(lua_gettop(L) + 1) { lua_newtable(L); }

  // Adds the value on top of the stack, and returns whether it is new.
  bool AddTop() const {
    lua_pushvalue(mState, -1);
    lua_rawget(mState, mIndex);
    const bool isNew = lua_isnil(mState, -1);
    lua_pop(mState, 1);
    if (!isNew) return false;
    lua_pushvalue(mState, -1);
    lua_pushboolean(mState, 1);
    lua_rawset(mState, mIndex);
    return true;
  }

 private:
  lua_State* mState;
  int mIndex;
};

// An array in a slot of the stack.
struct List {
  explicit List(lua_State* L) : index(lua_gettop(L) + 1) { lua_newtable(L); }
  void Add(lua_State* L, int value) {
    lua_pushvalue(L, value);
    lua_rawseti(L, index, ++count);
  }

  int index;
  int count = 0;
};

// Keys are replaced in a pass of their own, because a table must get no new key during a traversal.
void ReplaceKeys(lua_State* L, int table, int replacements) {
  List oldKeys(L);
  for (lua_pushnil(L); lua_next(L, table) != 0; lua_pop(L, 2)) {
    lua_pushvalue(L, -2);
    lua_rawget(L, replacements);
    if (!lua_isnil(L, -1)) oldKeys.Add(L, -3);
  }
  for (int next = 1; next <= oldKeys.count; ++next, lua_settop(L, oldKeys.index)) {
    const int oldKey = oldKeys.index + 1;
    const int newKey = oldKey + 1;
    const auto pushField = [L](int holder, int key) {
      lua_pushvalue(L, key);
      lua_rawget(L, holder);
    };
    lua_rawgeti(L, oldKeys.index, next);
    pushField(replacements, oldKey);
    pushField(table, newKey);
    if (!lua_isnil(L, -1)) continue;
    lua_pop(L, 1);
    pushField(table, oldKey);
    lua_rawset(L, table);
    lua_pushnil(L);
    lua_rawset(L, table);
  }
}

}  // namespace

int Survey(lua_State* L) {
  lua_settop(L, 0);
  luaL_checkstack(L, LUA_MINSTACK, nullptr);
  List threads(L);
  List functions(L);
  List holders(L);
  List queue(L);
  const Set seen(L);
  bool holdsFunction = false;
  const auto reach = [&] {
    if (const int type = lua_type(L, -1); type >= LUA_TTABLE && type <= LUA_TTHREAD) {
      holdsFunction = holdsFunction || IsLuaFunction(L, -1);
      if (seen.AddTop()) queue.Add(L, -1);
    }
    lua_pop(L, 1);
    return false;
  };
  for (const int root : {LUA_REGISTRYINDEX, LUA_GLOBALSINDEX}) {
    lua_pushvalue(L, root);
    reach();
  }
  const int value = lua_gettop(L) + 1;
  for (int next = 1; next <= queue.count; ++next, lua_settop(L, value - 1)) {
    lua_rawgeti(L, queue.index, next);
    holdsFunction = false;
    if (lua_getmetatable(L, value) != 0) reach();
    if (lua_istable(L, value)) {
      VisitFields(L, value, [&] {
        reach();
        lua_pushvalue(L, -1);
        return reach();
      });
    } else {
      lua_getfenv(L, value);
      reach();
    }
    if (lua_isfunction(L, value)) VisitUpvalues(L, value, reach);
    if (lua_isthread(L, value)) VisitStack(L, lua_tothread(L, value), reach);
    if (lua_isthread(L, value)) threads.Add(L, value);
    if (IsLuaFunction(L, value)) functions.Add(L, value);
    if (holdsFunction) holders.Add(L, value);
  }
  lua_settop(L, holders.index);
  return 3;
}

int ReplaceFunctions(lua_State* L) {
  constexpr int kReplacements = 1;
  constexpr int kHolders = 2;
  constexpr int kHolder = 3;
  luaL_checktype(L, kReplacements, LUA_TTABLE);
  luaL_checktype(L, kHolders, LUA_TTABLE);
  const auto replace = [L] {
    lua_rawget(L, kReplacements);
    const bool isReplaced = !lua_isnil(L, -1);
    if (!isReplaced) lua_pop(L, 1);
    return isReplaced;
  };
  for (int next = static_cast<int>(lua_objlen(L, kHolders)); next > 0; --next) {
    lua_settop(L, kHolders);
    lua_rawgeti(L, kHolders, next);
    if (lua_istable(L, kHolder)) {
      VisitFields(L, kHolder, replace);
      ReplaceKeys(L, kHolder, kReplacements);
    }
    if (lua_isfunction(L, kHolder)) VisitUpvalues(L, kHolder, replace);
    if (lua_isthread(L, kHolder)) VisitStack(L, lua_tothread(L, kHolder), replace);
  }
  return 0;
}

}  // namespace tuff::heap

#include "moai/devtools/HeapWalk.h"

#include <string_view>

// Lua errors may pass through these functions, so they keep no C++ object with a destructor.
namespace tuff::heap {
namespace {

// Finding a level takes as many steps, so the frames of a stack overflow would take minutes.
constexpr int kDeepestLevel = 1000;

// Two tables on the stack, which are not walked.
constexpr int kReplacements = 1;
constexpr int kResults = 2;

class Walk {
 public:
  explicit Walk(lua_State* L) : mState(L) {
    luaL_checkstack(L, LUA_MINSTACK, nullptr);
    lua_newtable(L);
    mSeen = lua_gettop(L);
    lua_newtable(L);
    mQueue = lua_gettop(L);
    lua_pushvalue(L, kReplacements);
    lua_pushboolean(L, 1);
    lua_rawset(L, mSeen);
  }

  // Calls `visit` with each table, function, userdata and thread on top of the stack.
  template <class Visit>
  void Run(Visit visit) {
    for (const int root : {LUA_REGISTRYINDEX, LUA_GLOBALSINDEX}) {
      lua_pushvalue(mState, root);
      Reach();
    }
    for (int next = 1; next <= mCount; ++next) {
      lua_rawgeti(mState, mQueue, next);
      const int value = lua_gettop(mState);
      visit();
      if (lua_getmetatable(mState, value) != 0) Reach();
      if (lua_istable(mState, value)) {
        WalkTable(value);
      } else {
        lua_getfenv(mState, value);
        Reach();
        if (lua_isfunction(mState, value)) WalkUpvalues(value);
        if (lua_isthread(mState, value)) WalkStack(lua_tothread(mState, value));
      }
      lua_settop(mState, value - 1);
    }
  }

 private:
  // Pops a value, and queues it if it is new.
  void Reach() {
    if (lua_type(mState, -1) >= LUA_TTABLE && lua_type(mState, -1) <= LUA_TTHREAD) {
      lua_pushvalue(mState, -1);
      lua_rawget(mState, mSeen);
      const bool isNew = lua_isnil(mState, -1);
      lua_pop(mState, 1);
      if (isNew) {
        lua_pushvalue(mState, -1);
        lua_rawseti(mState, mQueue, ++mCount);
        lua_pushboolean(mState, 1);
        lua_rawset(mState, mSeen);
        return;
      }
    }
    lua_pop(mState, 1);
  }

  // Reaches the value on top. If it has a replacement, leaves that there and returns true.
  bool ReachOrReplace() {
    if (!lua_isfunction(mState, -1)) {
      Reach();
      return false;
    }
    lua_pushvalue(mState, -1);
    Reach();
    lua_rawget(mState, kReplacements);
    if (!lua_isnil(mState, -1)) return true;
    lua_pop(mState, 1);
    return false;
  }

  void WalkTable(int table) {
    bool hasOldKeys = false;
    for (lua_pushnil(mState); lua_next(mState, table) != 0;) {
      if (ReachOrReplace()) {
        lua_pushvalue(mState, -2);
        lua_insert(mState, -2);
        lua_rawset(mState, table);
      }
      lua_pushvalue(mState, -1);
      if (ReachOrReplace()) {
        hasOldKeys = true;
        lua_pop(mState, 1);
      }
    }
    if (hasOldKeys) ReplaceKeys(table);
  }

  // Apart, because a table must get no new key while it is being traversed.
  void ReplaceKeys(int table) {
    for (lua_pushnil(mState); lua_next(mState, kReplacements) != 0;) {
      const int fresh = lua_gettop(mState);
      const int old = fresh - 1;
      for (const int key : {old, fresh}) {
        lua_pushvalue(mState, key);
        lua_rawget(mState, table);
      }
      if (!lua_isnil(mState, -2) && lua_isnil(mState, -1)) {
        lua_pushvalue(mState, old);
        lua_insert(mState, -2);
        lua_rawset(mState, table);
        lua_rawset(mState, table);
      }
      lua_settop(mState, old);
    }
  }

  void WalkUpvalues(int function) {
    for (int index = 1; lua_getupvalue(mState, function, index); ++index) {
      if (!ReachOrReplace()) continue;
      if (lua_iscfunction(mState, function) != 0) {
        lua_setupvalue(mState, function, index);
      } else {
        lua_pop(mState, 1);
        lua_pushvalue(mState, function);
        lua_rawseti(mState, kResults, static_cast<int>(lua_objlen(mState, kResults)) + 1);
      }
    }
  }

  void WalkStack(lua_State* thread) {
    if (thread == mState || lua_checkstack(thread, 2) == 0) return;
    lua_Debug frame;
    int level = 0;
    for (; level < kDeepestLevel && lua_getstack(thread, level, &frame) != 0; ++level) {
      lua_getinfo(thread, "f", &frame);
      lua_xmove(thread, mState, 1);
      const bool isLua = lua_isfunction(mState, -1) && lua_iscfunction(mState, -1) == 0;
      Reach();
      for (int index = 1; isLua && lua_getlocal(thread, &frame, index); ++index) {
        lua_xmove(thread, mState, 1);
        if (!ReachOrReplace()) continue;
        lua_xmove(mState, thread, 1);
        lua_setlocal(thread, &frame, index);
      }
    }
    // One that has not begun has its function and arguments.
    for (int index = 1; level == 0 && index <= lua_gettop(thread); ++index) {
      lua_pushvalue(thread, index);
      lua_xmove(thread, mState, 1);
      if (!ReachOrReplace()) continue;
      lua_xmove(mState, thread, 1);
      lua_replace(thread, index);
    }
  }

  lua_State* mState;
  int mSeen = 0;
  int mQueue = 0;
  int mCount = 0;
};

}  // namespace

int ListValues(lua_State* L) {
  const int type =
      luaL_checkstring(L, 1) == std::string_view("thread") ? LUA_TTHREAD : LUA_TFUNCTION;
  lua_settop(L, 0);
  lua_newtable(L);
  lua_newtable(L);
  int count = 0;
  Walk(L).Run([&] {
    if (lua_type(L, -1) != type || lua_iscfunction(L, -1) != 0) return;
    lua_pushvalue(L, -1);
    lua_rawseti(L, kResults, ++count);
  });
  lua_settop(L, kResults);
  return 1;
}

int ReplaceFunctions(lua_State* L) {
  luaL_checktype(L, kReplacements, LUA_TTABLE);
  lua_settop(L, kReplacements);
  lua_newtable(L);
  Walk(L).Run([] {});
  lua_settop(L, kResults);
  return 1;
}

}  // namespace tuff::heap

#include "uslua/USLuaGuards.h"

#include <algorithm>
#include <climits>

#include "uslua/USLuaChunk.h"
#include "uslua/USLuaFinalizers.h"
#include "uslua/USLuaHandle.h"
#include "uslua/USLuaLimits.h"
#include "uslua/USLuaRuntime.h"

// Lua errors pass through these functions, so they keep no C++ object with a destructor.
namespace tuff {
namespace {

// Runs the original function within the same Lua call, so that its messages still name the function
// and the caller.
int RunGuarded(lua_State* L) { return lua_tocfunction(L, lua_upvalueindex(1))(L); }

std::string_view StringAt(lua_State* L, int index) {
  size_t size = 0;
  const char* text = lua_type(L, index) == LUA_TSTRING ? lua_tolstring(L, index, &size) : "";
  return {text, size};
}

int GuardRepeat(lua_State* L) {
  // Lua cuts the count down to an int, which can make a negative one large.
  const double count = std::max<double>(lua_tonumber(L, 2), static_cast<int>(lua_tointeger(L, 2)));
  if (static_cast<double>(lua_objlen(L, 1)) * count > kUSMaxAllocation) {
    return luaL_error(L, "string.rep: the result is larger than the limit of 1 GiB");
  }
  return RunGuarded(L);
}

// The matcher recurses at each repetition, without a limit.
int GuardPattern(lua_State* L) {
  constexpr ptrdiff_t kMaxRepetitions = 5000;
  const auto repeats = [](char c) { return c == '?' || c == '*' || c == '+' || c == '-'; };
  const std::string_view pattern = StringAt(L, 2);
  if (std::ssize(pattern) > kMaxRepetitions &&
      std::count_if(pattern.begin(), pattern.end(), repeats) > kMaxRepetitions) {
    return luaL_error(L, "pattern too complex");
  }
  return RunGuarded(L);
}

int GuardFind(lua_State* L) { return lua_toboolean(L, 4) != 0 ? RunGuarded(L) : GuardPattern(L); }

// Lua counts the results in an int.
int GuardUnpack(lua_State* L) {
  if (lua_gettop(L) < 2) return RunGuarded(L);
  const int64_t first = lua_isnil(L, 2) ? 1 : static_cast<int>(lua_tointeger(L, 2));
  const auto last = static_cast<int>(
      lua_isnoneornil(L, 3) ? static_cast<lua_Integer>(lua_objlen(L, 1)) : lua_tointeger(L, 3));
  return last - first < INT_MAX ? RunGuarded(L) : luaL_error(L, "too many results to unpack");
}

int GuardLoadString(lua_State* L) {
  const std::string_view code = StringAt(L, 1);
  if (USLuaCheckChunk(L, code, luaL_optstring(L, 2, LUA_SIGNATURE))) return RunGuarded(L);
  lua_pushnil(L);
  lua_insert(L, -2);
  return 2;
}

// Stands in for the reader given to `load`, which is upvalue 1. It passes text on, and gathers a
// precompiled chunk into one piece. Upvalue 2 is the chunk's name until the first piece is read,
// and upvalue 3 becomes the message if the chunk is damaged.
int ReadCheckedPiece(lua_State* L) {
  const auto read = [L] {
    lua_pushvalue(L, lua_upvalueindex(1));
    if (!lua_isnil(L, -1)) lua_call(L, 0, 1);
  };
  const auto forget = [L](int upvalue) {
    lua_pushnil(L);
    lua_replace(L, lua_upvalueindex(upvalue));
  };
  lua_pushvalue(L, lua_upvalueindex(2));
  const char* name = lua_tostring(L, -1);
  forget(2);
  read();
  if (!name || !StringAt(L, -1).starts_with(LUA_SIGNATURE[0])) return 1;

  luaL_Buffer chunk;
  luaL_buffinit(L, &chunk);
  for (; lua_isstring(L, -1) && lua_objlen(L, -1) > 0; read()) luaL_addvalue(&chunk);
  lua_pop(L, 1);
  luaL_pushresult(&chunk);
  forget(1);
  if (USLuaCheckChunk(L, StringAt(L, -1), name)) return 1;
  lua_replace(L, lua_upvalueindex(3));  // An error would reach the caller's message handler.
  return 0;
}

int GuardLoad(lua_State* L) {
  luaL_checktype(L, 1, LUA_TFUNCTION);
  const char* name = luaL_optstring(L, 2, "=(load)");
  lua_pushvalue(L, 1);
  lua_pushstring(L, name);
  lua_pushnil(L);
  lua_pushcclosure(L, ReadCheckedPiece, 3);
  lua_replace(L, 1);
  const int results = RunGuarded(L);
  lua_pushnil(L);
  if (lua_getupvalue(L, 1, 3) && lua_isstring(L, -1)) return 2;
  lua_pop(L, 2);
  return results;
}

// A library knows its own userdata by the metatable alone, and would take a handle for a file.
int GuardSetMetatable(lua_State* L) {
  luaL_argcheck(L, lua_isnil(L, 2) || lua_istable(L, 2), 2, "nil or table expected");
  lua_settop(L, 2);
  if (USLuaHandle::At(L, 1)) {
    for (lua_pushnil(L); lua_next(L, LUA_REGISTRYINDEX) != 0; lua_pop(L, 1)) {
      if (lua_type(L, -2) != LUA_TSTRING || lua_rawequal(L, -1, 2) == 0) continue;
      return luaL_error(L, "an engine object cannot take the metatable of %s", lua_tostring(L, -2));
    }
  }
  lua_pushboolean(L, lua_setmetatable(L, 1));
  USLuaFinalizers::Watch(L, 1);
  return 1;
}

constexpr std::string_view kJitGuards =
#include "jit_guards.lua.inc"
    ;

int CheckStack(lua_State* L) {
  // This allows thousands of levels. Each adds to the error's text, so unwinding is quadratic.
  constexpr size_t kMostBytes = size_t{512} << 10U;
  const USLuaRuntime* runtime = USLuaRuntime::GetCurrent();
  return runtime && runtime->MeasureStack() > kMostBytes ? luaL_error(L, "C stack overflow") : 0;
}

void GuardJitRecursion(lua_State* L) {
  luaL_loadbuffer(L, kJitGuards.data(), kJitGuards.size(), "=[C]");
  lua_pushcfunction(L, CheckStack);
  lua_call(L, 1, 0);
}

void Guard(lua_State* L, const char* library, const char* name, lua_CFunction guard) {
  lua_getglobal(L, library);
  lua_getfield(L, -1, name);
  lua_pushcclosure(L, guard, 1);
  lua_setfield(L, -2, name);
  lua_pop(L, 1);
}

}  // namespace

void GuardLuaLibraries(lua_State* L) {
  Guard(L, "debug", "setmetatable", GuardSetMetatable);
  // LuaJIT limits strings and patterns itself, and its chunks have another layout.
  if (USLuaRuntime::Get().IsLuaJit()) return GuardJitRecursion(L);
  Guard(L, "_G", "load", GuardLoad);
  Guard(L, "_G", "loadstring", GuardLoadString);
  Guard(L, "_G", "unpack", GuardUnpack);
  Guard(L, "string", "rep", GuardRepeat);
  Guard(L, "string", "find", GuardFind);
  for (const char* name : {"gfind", "gmatch", "gsub", "match"})
    Guard(L, "string", name, GuardPattern);
}

}  // namespace tuff

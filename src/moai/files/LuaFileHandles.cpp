#include <cstring>

#include "moai/files/LuaFileFunctions.h"
#include "moai/files/WrittenFiles.h"

// Each of these wraps one of Lua's functions, which is upvalue 1. Upvalue 2 is io.output. They
// check the arguments themselves, so that a message names the script's line and function. Lua's
// errors skip destructors, so an object that has one may live only within a call to Contain.
namespace tuff {
namespace {

enum class Subject { Argument, DefaultOutput };

// Raises an error if the file is closed.
FILE* GetSubjectFile(lua_State* L, Subject subject) {
  if (subject == Subject::Argument) {
    FILE* file = *static_cast<FILE**>(luaL_checkudata(L, 1, LUA_FILEHANDLE));
    if (!file) luaL_error(L, "attempt to use a closed file");
    return file;
  }
  lua_pushvalue(L, lua_upvalueindex(2));
  lua_call(L, 0, 1);
  FILE* file = *static_cast<FILE**>(luaL_checkudata(L, -1, LUA_FILEHANDLE));
  lua_pop(L, 1);
  if (!file) luaL_error(L, "standard output file is closed");
  return file;
}

// Calls the wrapped function with the first `count` values, and pushes its results.
int CallWrapped(lua_State* L, int count) {
  const int top = lua_gettop(L);
  luaL_checkstack(L, count + LUA_MINSTACK, "too many arguments");
  lua_pushvalue(L, lua_upvalueindex(1));
  for (int index = 1; index <= count; ++index) lua_pushvalue(L, index);
  lua_call(L, count, LUA_MULTRET);
  return lua_gettop(L) - top;
}

// Pushes nothing on success, or else Lua's three results for a failure; returns their number.
int CommitFile(lua_State* L, FILE* file, Status (WrittenFiles::*commit)(FILE*)) {
  return Contain(L, [&] {
    WrittenFiles& files = WrittenFiles::Get();
    const std::optional<std::string> name = files.GetName(file);
    const Status status = name ? ReportWrite(*name, (files.*commit)(file)) : Status();
    return status ? 0
                  : USLuaState(L).PushAll(nullptr, status.GetReason(), status.GetFailure().code);
  });
}

template <Subject kSubject>
int FlushHandle(lua_State* L) {
  const int count = lua_gettop(L);
  const int failure = CommitFile(L, GetSubjectFile(L, kSubject), &WrittenFiles::Flush);
  return failure > 0 ? failure : CallWrapped(L, count);
}

int CloseHandle(lua_State* L) {
  const int count = lua_gettop(L);
  FILE* file = GetSubjectFile(L, count > 0 ? Subject::Argument : Subject::DefaultOutput);
  const int failure = CommitFile(L, file, &WrittenFiles::Close);
  const int results = CallWrapped(L, count);
  if (failure == 0) return results;
  lua_pop(L, results);
  return failure;
}

int CollectFileHandle(lua_State* L) {
  FILE* file = *static_cast<FILE**>(luaL_checkudata(L, 1, LUA_FILEHANDLE));
  Contain(L, [&] {
    if (file) WrittenFiles::Get().LeaveOpen(file);
    return 0;
  });
  return CallWrapped(L, 1);
}

template <Subject kSubject>
int WriteUnbuffered(lua_State* L) {
  const int count = lua_gettop(L);
  FILE* file = GetSubjectFile(L, kSubject);
  bool endsALine = false;
  for (int index = kSubject == Subject::Argument ? 2 : 1; index <= count; ++index) {
    if (lua_type(L, index) == LUA_TNUMBER) continue;
    size_t size = 0;
    const char* text = luaL_checklstring(L, index, &size);
    endsALine = endsALine || std::memchr(text, '\n', size);
  }
  const int results = CallWrapped(L, count);
  if (!WrittenFiles::Get().NeedsFlush(file, endsALine)) return results;
  const int failure = CommitFile(L, file, &WrittenFiles::Flush);
  return failure > 0 ? failure : results;
}

// Replaces a field of the table on top of the stack, unless it is wrapped already.
void WrapField(lua_State* L, const char* name, lua_CFunction wrapper, int output) {
  lua_getfield(L, -1, name);
  if (lua_tocfunction(L, -1) != wrapper) {
    lua_pushvalue(L, output);
    lua_pushcclosure(L, wrapper, 2);
  }
  lua_setfield(L, -2, name);
}

// Without a buffer, each write is a flush. `write` is wrapped only once a game asks for that.
// Upvalue 3 is the `io` table.
int SetHandleBuffering(lua_State* L) {
  static constexpr const char* kNames[] = {"no", "full", "line", nullptr};
  static constexpr int kModes[] = {_IONBF, _IOFBF, _IOLBF};
  FILE* file = GetSubjectFile(L, Subject::Argument);
  const int mode = kModes[luaL_checkoption(L, 2, nullptr, kNames)];
  if (WrittenFiles::Get().SetBuffering(file, mode) && mode != _IOFBF) {
    luaL_getmetatable(L, LUA_FILEHANDLE);
    WrapField(L, "write", WriteUnbuffered<Subject::Argument>, lua_upvalueindex(2));
    lua_pushvalue(L, lua_upvalueindex(3));
    WrapField(L, "write", WriteUnbuffered<Subject::DefaultOutput>, lua_upvalueindex(2));
    lua_pop(L, 2);
  }
  return CallWrapped(L, lua_gettop(L));
}

}  // namespace

void WatchLuaFileHandles(lua_State* L) {
  const USLuaScope scope(L);
  lua_getglobal(L, "io");
  const int io = lua_gettop(L);
  lua_getfield(L, io, "output");
  const int output = lua_gettop(L);

  lua_pushvalue(L, io);
  WrapField(L, "close", CloseHandle, output);
  WrapField(L, "flush", FlushHandle<Subject::DefaultOutput>, output);

  luaL_getmetatable(L, LUA_FILEHANDLE);
  WrapField(L, "close", CloseHandle, output);
  WrapField(L, "flush", FlushHandle<Subject::Argument>, output);
  WrapField(L, "__gc", CollectFileHandle, output);
  lua_getfield(L, -1, "setvbuf");
  lua_pushvalue(L, output);
  lua_pushvalue(L, io);
  lua_pushcclosure(L, SetHandleBuffering, 3);
  lua_setfield(L, -2, "setvbuf");
}

}  // namespace tuff

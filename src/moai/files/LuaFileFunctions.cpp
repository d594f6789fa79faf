#include "moai/files/LuaFileFunctions.h"

#include <algorithm>
#include <cerrno>

#include "moai/files/FileSystem.h"
#include "moai/files/StdioFile.h"
#include "moai/files/UserFiles.h"
#include "moai/files/WrittenFiles.h"
#include "platform/Paths.h"
#include "platform/Streams.h"

// These are plain Lua functions that raise errors as the originals do. Lua's errors skip
// destructors, so an object that has one may live only within a call to Contain.
namespace tuff {
namespace {

int PushFailure(lua_State* L, const char* path, const Failure& failure) {
  return USLuaState(L).PushAll(nullptr, fmt::format("{}: {}", path, failure.reason), failure.code);
}

int PushOutcome(lua_State* L, const char* path, const Status& status) {
  return status ? USLuaPush(L, true) : PushFailure(L, path, status.GetFailure());
}

// Lua 5.1 and LuaJIT make file handles differently, but in both a handle starts with its FILE*. So
// the interpreter opens the null device, and this puts the real file in that handle, which is on
// top of the stack. Pushes nothing on success, or else io.open's three results; returns their
// number.
int OpenIntoHandle(lua_State* L, const char* path, const char* mode) {
  FILE*& slot = *static_cast<FILE**>(luaL_checkudata(L, -1, LUA_FILEHANDLE));
  return Contain(L, [&] {
    Result<StdioFile> file = OpenStdio(path, mode);
    std::fclose(std::exchange(slot, file ? file->release() : nullptr));
    if (file) {
      WrittenFiles::Get().SetHandle(slot, L, -1);
      return 0;
    }
    if (mode[0] == 'w' || mode[0] == 'a') std::ignore = ReportWrite(path, file.GetFailure());
    return PushFailure(L, path, file.GetFailure());
  });
}

// Upvalue 1 is the original io.open. Pushes a handle, or else that function's three results.
bool PushNullHandle(lua_State* L) {
  lua_pushvalue(L, lua_upvalueindex(1));
  lua_pushstring(L, platform::GetNullDevice());
  lua_call(L, 1, 3);
  if (lua_isnil(L, -3)) return false;
  lua_pop(L, 2);
  return true;
}

// Returns io.open's number of results, 1 on success.
int PushOpenFile(lua_State* L, const char* path, const char* mode) {
  if (!PushNullHandle(L)) return 3;
  const int failure = OpenIntoHandle(L, path, mode);
  return failure > 0 ? failure : 1;
}

int IoOpen(lua_State* L) {
  const char* path = luaL_checkstring(L, 1);
  return PushOpenFile(L, path, luaL_optstring(L, 2, "r"));
}

// On Windows, Lua's own two use the drive's root, where users may not write.
int IoTemporaryFile(lua_State* L) {
  if (!PushNullHandle(L)) return 3;
  FILE*& slot = *static_cast<FILE**>(luaL_checkudata(L, -1, LUA_FILEHANDLE));
  std::fclose(slot);
  slot = platform::OpenTemporaryStream();
  return slot ? 1 : PushFailure(L, "a temporary file", Failure::FromCode(errno));
}

int OsTemporaryName(lua_State* L) {
  USLuaPush(L, platform::MakeTemporaryFile());
  return lua_objlen(L, -1) > 0 ? 1 : luaL_error(L, "unable to generate a unique filename");
}

// Calls the function that this one replaces, which is upvalue 2, with the whole stack.
int CallReplaced(lua_State* L) {
  lua_pushvalue(L, lua_upvalueindex(2));
  lua_insert(L, 1);
  lua_call(L, lua_gettop(L) - 1, LUA_MULTRET);
  return lua_gettop(L);
}

int SetDefaultFile(lua_State* L, const char* mode) {
  if (lua_isstring(L, 1)) {
    lua_settop(L, 1);
    if (PushOpenFile(L, lua_tostring(L, 1), mode) > 1) luaL_argerror(L, 1, lua_tostring(L, -2));
    lua_replace(L, 1);
  }
  return CallReplaced(L);
}

int IoInput(lua_State* L) { return SetDefaultFile(L, "r"); }
int IoOutput(lua_State* L) { return SetDefaultFile(L, "w"); }

int IoLines(lua_State* L) {
  if (!lua_isstring(L, 1)) return CallReplaced(L);
  const int count = lua_gettop(L);
  luaL_checkstack(L, count + LUA_MINSTACK, "too many arguments");
  lua_pushvalue(L, lua_upvalueindex(2));
  lua_pushstring(L, platform::GetNullDevice());
  for (int index = 2; index <= count; ++index) lua_pushvalue(L, index);
  lua_call(L, count, 1);
  lua_getupvalue(L, count + 1, 1);  // The iterator's file.
  if (OpenIntoHandle(L, lua_tostring(L, 1), "r") > 0) {
    luaL_argerror(L, 1, lua_tostring(L, -2));
  }
  lua_settop(L, count + 1);
  return 1;
}

int LoadUserScript(lua_State* L, std::string_view path) {
  NoteUserRead(path);
  return FileSystem::Get().LoadScript(L, path);
}

// Upvalue 1 is loadstring, which on LuaJIT takes the same mode and environment as loadfile does.
int LuaLoadFile(lua_State* L) {
  const char* path = luaL_optstring(L, 1, nullptr);
  if (!path) return CallReplaced(L);
  lua_settop(L, 3);
  lua_pushvalue(L, lua_upvalueindex(1));
  const int failure = Contain(L, [&] {
    const USLuaState state(L);
    NoteUserRead(path);
    const Result<std::string> code = FileSystem::Get().ReadScript(path);
    if (!code)
      return state.PushAll(nullptr, fmt::format("cannot open {}: {}", path, code.GetReason()));
    state.PushAll(*code, fmt::format("@{}", path));
    return 0;
  });
  if (failure > 0) return failure;
  lua_pushvalue(L, 2);
  lua_pushvalue(L, 3);
  lua_call(L, 4, LUA_MULTRET);
  return lua_gettop(L) - 3;
}

// Without a file name, it runs standard input.
int LuaDoFile(lua_State* L) {
  const char* path = luaL_optstring(L, 1, nullptr);
  lua_settop(L, 1);
  const auto load = [&] { return path ? LoadUserScript(L, path) : luaL_loadfile(L, nullptr); };
  if (Contain(L, load) != 0) return lua_error(L);
  lua_call(L, 0, LUA_MULTRET);
  return lua_gettop(L) - 1;
}

// The file names that the `;`-separated patterns give for a module.
std::vector<std::string> ModuleFileNames(std::string module, std::string_view patterns) {
  std::replace(module.begin(), module.end(), '.', '/');
  std::vector<std::string> names(1);
  for (const char c : patterns) {
    if (c == ';') {
      names.emplace_back();
    } else {
      names.back() += c == '?' ? std::string_view(module) : std::string_view(&c, 1);
    }
  }
  std::erase(names, "");
  return names;
}

// An exact match under any pattern comes before one in another letter case.
const std::string* FindModuleFile(const std::vector<std::string>& names) {
  FileSystem& files = FileSystem::Get();
  const std::string* otherCase = nullptr;
  for (const std::string& name : names) {
    const std::string path = files.Resolve(name);
    const Location location = files.GetTree().Locate(path);
    if (location.kind != FileKind::File) continue;
    if (location.path == path) return &name;
    if (!otherCase) otherCase = &name;
  }
  return otherCase;
}

// Takes the place of require's searcher for Lua files. Upvalue 1 is the package table.
int SearchForModule(lua_State* L) {
  const char* module = luaL_checkstring(L, 1);
  lua_getfield(L, lua_upvalueindex(1), "path");
  const char* patterns = lua_tostring(L, -1);
  if (!patterns) return luaL_error(L, "'package.path' must be a string");
  const int status = Contain(L, [&] {
    const std::vector<std::string> names = ModuleFileNames(module, patterns);
    if (const std::string* name = FindModuleFile(names)) {
      USLuaPush(L, *name);
      return LoadUserScript(L, *name);
    }
    std::string tried;
    for (const std::string& name : names) tried += fmt::format("\n\tno file '{}'", name);
    USLuaPush(L, tried);
    return 0;
  });
  if (status == 0) return 1;
  return luaL_error(L, "error loading module '%s' from file '%s':\n\t%s", module,
                    lua_tostring(L, -2), lua_tostring(L, -1));
}

int OsRemove(lua_State* L) {
  const char* path = luaL_checkstring(L, 1);
  return Contain(L, [&] { return PushOutcome(L, path, RemoveUserFile(path)); });
}

int OsRename(lua_State* L) {
  const char* from = luaL_checkstring(L, 1);
  const char* to = luaL_checkstring(L, 2);
  return Contain(L, [&] { return PushOutcome(L, from, RenameUserFile(from, to)); });
}

}  // namespace

void ReplaceLuaFileFunctions(lua_State* L) {
  const USLuaScope scope(L);
  lua_register(L, "dofile", LuaDoFile);
  lua_getglobal(L, "loadstring");
  lua_getglobal(L, "loadfile");
  lua_pushcclosure(L, LuaLoadFile, 2);
  lua_setglobal(L, "loadfile");

  lua_getglobal(L, "io");
  const int io = lua_gettop(L);
  lua_getfield(L, io, "open");
  for (const luaL_Reg& entry :
       {luaL_Reg{"open", IoOpen}, luaL_Reg{"input", IoInput}, luaL_Reg{"output", IoOutput},
        luaL_Reg{"lines", IoLines}, luaL_Reg{"tmpfile", IoTemporaryFile}}) {
    lua_pushvalue(L, io + 1);
    lua_getfield(L, io, entry.name);
    lua_pushcclosure(L, entry.func, 2);
    lua_setfield(L, io, entry.name);
  }

  lua_getglobal(L, "os");
  for (const luaL_Reg& entry : {luaL_Reg{"remove", OsRemove}, luaL_Reg{"rename", OsRename},
                                luaL_Reg{"tmpname", OsTemporaryName}}) {
    lua_pushcfunction(L, entry.func);
    lua_setfield(L, -2, entry.name);
  }

  lua_getglobal(L, "package");
  // Lua's default has backslashes on Windows, which would show in modules' names.
  lua_getfield(L, -1, "path");
  luaL_gsub(L, lua_tostring(L, -1), "\\", "/");
  lua_setfield(L, -3, "path");
  lua_pop(L, 1);
  lua_getfield(L, -1, "loaders");
  lua_pushvalue(L, -2);
  lua_pushcclosure(L, SearchForModule, 1);
  lua_rawseti(L, -2, 2);
}

}  // namespace tuff

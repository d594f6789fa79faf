#include "moai/files/FileSystem.h"
#include "moai/files/FileVersions.h"
#include "moai/files/LuaFileFunctions.h"
#include "uslua/USLuaEmbedded.h"

namespace tuff {
namespace {

constexpr std::string_view kBundledSource =
#include "bundled.lua.inc"
    ;
constexpr std::string_view kLfsSource =
#include "lfs.lua.inc"
    ;

// The function that lfs.lua and bundled.lua call `locate`.
int LocateForModule(lua_State* L) {
  const char* path = luaL_checkstring(L, 1);
  const USLuaState state(L);
  FileSystem& files = FileSystem::Get();
  // To the engine, an empty path would be the working directory.
  Location location;
  if (*path != '\0')
    location = lua_toboolean(L, 2) ? files.LocateForChange(path) : files.Locate(path);
  // The module may change the file at any time from now on, and that is no other program's doing.
  if (lua_toboolean(L, 2) && location.CheckWritable())
    FileVersions::Get().BeginWritingInPlace(location.path);
  const char* kind = location.kind == FileKind::File ? "file" : "directory";
  location.kind == FileKind::Missing ? state.Push(false) : state.Push(kind);
  location.CheckWritable() ? state.Push(location.path) : state.Push(false);
  const Result<InputFilePtr> file = location.archive ? location.OpenRead() : InputFilePtr();
  state.Push(*file ? static_cast<double>((*file)->GetLength()) : 0.0);
  return 3;
}

}  // namespace

void AddBundledModules() {
  const USLuaRef locate = RefTo(LocateForModule);
  const USLuaRef replaceInLfs = CompileLua(kLfsSource, "=[lfs]").Call(locate).value_or(USLuaRef());
  CompileLua(kBundledSource, "=[bundled modules]").Call(locate, replaceInLfs);
}

}  // namespace tuff

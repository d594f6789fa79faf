#include "aku/AkuCall.h"
#include "moai/files/FileSystem.h"
#include "uslua/USLuaChunk.h"

using namespace tuff::aku;
using tuff::FileSystem;

namespace {

// Runs what a loader left on top of the stack: a chunk, or with another status a message.
void RunLoaded(const USLuaScope& scope, int loadStatus) {
  MOAIContext& context = MOAIContext::Get();
  if (loadStatus != 0) {
    const auto message = scope.GetValue<std::string>(-1, {});
    if (loadStatus == LUA_ERRFILE) throw CallFailure(AKU_UNREADABLE, message);
    context.ReportError(scope, nullptr, 0);
    throw CallFailure(AKU_SCRIPT_ERROR, message);
  }
  if (!context.RunChunk(0, 0)) throw CallFailure(AKU_SCRIPT_ERROR, "the script raised an error");
}

void RunCode(std::string_view code, const char* name) {
  const USLuaScope scope;
  const std::string chunkName = fmt::format("={}", name);
  RunLoaded(scope, USLuaLoad(scope, code, chunkName.c_str()));
}

}  // namespace

lua_State* AKUGetLuaState() {
  return Query([] { return MOAIContext::Get().GetMainThread(); });
}

AKUStatus AKUSetArgv(int argc, const char* const* argv) {
  return Call([&] {
    const USLuaScope scope;
    lua_newtable(scope);
    for (int index = 0; index < argc; ++index) {
      scope.SetField(-1, index, Required(Required(argv, "argv")[index], "an argument"));
    }
    scope.SetField(LUA_GLOBALSINDEX, "arg", USLuaValue{scope, scope.GetTop()});
  });
}

AKUStatus AKUSetWorkingDirectory(const char* path) {
  return Call([&] {
    RequireOpened(FileSystem::Get().SetWorkingDirectory(Required(path, "the path")), path);
  });
}

AKUStatus AKUShareWorkingDirectory(bool share) {
  return Call([&] { FileSystem::Get().SetProcessFollows(share); });
}

AKUStatus AKUMountVirtualDirectory(const char* path, const char* archive) {
  return Call([&] {
    Required(path, "the path");
    if (archive) {
      RequireOpened(FileSystem::Get().Mount(path, archive), archive);
    } else {
      FileSystem::Get().Unmount(path);
    }
  });
}

AKUStatus AKURunScript(const char* path) {
  return Call([&] {
    const USLuaScope scope;
    RunLoaded(scope, FileSystem::Get().LoadScript(scope, Required(path, "the path")));
  });
}

AKUStatus AKURunString(const char* code) {
  return Call([&] { RunCode(Required(code, "the code"), "(string)"); });
}

AKUStatus AKURunBuffer(const void* data, size_t size, const char* name) {
  return Call([&] {
    RunCode({static_cast<const char*>(Required(data, "the buffer")), size},
            Required(name, "the name"));
  });
}

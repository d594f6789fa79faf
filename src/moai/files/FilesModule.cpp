#include <cerrno>

#include "moai/core/MOAIContext.h"
#include "moai/core/MOAILogMgr.h"
#include "moai/files/FileSystem.h"
#include "moai/files/FileVersions.h"
#include "moai/files/LuaFileFunctions.h"
#include "moai/files/MOAIFileSystem.h"
#include "moai/files/TaskService.h"
#include "moai/files/WrittenFiles.h"
#include "platform/Streams.h"
#include "uslua/USLuaExtensions.h"

namespace tuff {
namespace {

void OpenLogFile(const char* path) {
  const Location location = FileSystem::Get().LocateForChange(path);
  const Status writable = location.CheckWritable();
  std::FILE* opened = writable ? platform::OpenStream(location.path, "w") : nullptr;
  if (!opened) {
    return USWarn<"file.unwritable", R"(cannot write "{}": {})", USLogId::FileNotFound>(
        path, writable ? Failure::FromCode(errno).reason : writable.GetReason());
  }
  const std::shared_ptr<std::FILE> file(opened, [](std::FILE* stream) { std::fclose(stream); });
  USLuaRuntime::Get().GetLog().Divert([file](USLogLevel /*level*/, std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), file.get());
    std::fflush(file.get());
  });
}

void StartFiles() {
  FileSystem::Get();  // It must read the process's working directory before that changes.
  WrittenFiles::Get().Start();
  WatchLuaFileHandles(USLuaRuntime::Get().GetMainThread());
  ReplaceLuaFileFunctions(USLuaRuntime::Get().GetMainThread());

  USLuaRegister<MOAIFileSystem>();
  USLuaExtensions::AddStatics<MOAILogMgr>([](USLuaState& state) {
    state.Function<&OpenLogFile>(
        "openFile", "Empties a file and sends the engine's messages there.", "filename");
  });
  AddBundledModules();
}

void StopFiles() {
  TaskService::Get().Stop();
  FileVersions::Get().Report();
}

}  // namespace

Module FilesModule() { return {.start = StartFiles, .stop = StopFiles}; }

}  // namespace tuff

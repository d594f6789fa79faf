#include "moai/core/MOAIContext.h"
#include "moai/files/BundledModules.h"
#include "moai/files/FileSystem.h"
#include "moai/files/FileVersions.h"
#include "moai/files/LuaFileFunctions.h"
#include "moai/files/LuaFileHandles.h"
#include "moai/files/MOAIFileSystem.h"
#include "moai/files/TaskService.h"
#include "moai/files/WrittenFiles.h"

namespace tuff {
namespace {

void StartFiles() {
  FileSystem::Get();  // It must read the process's working directory before that changes.
  WrittenFiles::Get().Start();
  WatchLuaFileHandles(USLuaRuntime::Get().GetMainThread());
  ReplaceLuaFileFunctions(USLuaRuntime::Get().GetMainThread());

  USLuaRegister<MOAIFileSystem>();
  AddBundledModules();
}

void StopFiles() {
  TaskService::Get().Stop();
  FileVersions::Get().Report();
}

}  // namespace

Module FilesModule() { return {.start = StartFiles, .stop = StopFiles}; }

}  // namespace tuff

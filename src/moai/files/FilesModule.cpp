#include "moai/files/FilesModule.h"

#include "moai/files/FileSystem.h"
#include "moai/files/FileVersions.h"
#include "moai/files/LuaFileFunctions.h"
#include "moai/files/LuaFileHandles.h"
#include "moai/files/MOAIFileSystem.h"
#include "moai/files/SaveLedger.h"
#include "moai/files/TaskService.h"
#include "moai/files/WrittenFiles.h"

namespace tuff {
namespace {

void StartFiles() {
  FileSystem::Get();  // Takes the working directory now.
  WrittenFiles::Get().Start();
  WatchLuaFileHandles(USLuaRuntime::Get().GetMainThread());
  ReplaceLuaFileFunctions(USLuaRuntime::Get().GetMainThread());

  USLuaRegister<MOAIFileSystem>();
}

void StopFiles() {
  TaskService::Get().Stop();
  FileVersions::Get().Report();
}

}  // namespace

void CompleteWritesAtExit(int status) {
  // An error handler may end the process before its error has been caught.
  if (status != EXIT_SUCCESS) ++USLuaRuntime::Get().GetService<USLuaMistakes>().count;
  StopFiles();
  WrittenFiles::Get().LeaveAllOpen();
  if (SaveLedger* ledger = FileSystem::Get().GetLedger()) ledger->Flush();
}

Module FilesModule() { return {.start = StartFiles, .stop = StopFiles}; }

}  // namespace tuff

#include "moai/files/FilesModule.h"

#include "moai/files/FileSystem.h"
#include "moai/files/LuaFileFunctions.h"
#include "moai/files/MOAIDataIOTask.h"
#include "moai/files/MOAIFileStream.h"
#include "moai/files/MOAIFileSystem.h"
#include "moai/files/MOAIHashWriter.h"
#include "moai/files/MOAIJsonParser.h"
#include "moai/files/MOAIMath.h"
#include "moai/files/MOAIMemStream.h"
#include "moai/files/MOAISerializer.h"
#include "moai/files/MOAIStreamReader.h"
#include "moai/files/MOAIStreamWriter.h"
#include "moai/files/MOAIXmlParser.h"
#include "moai/files/TaskService.h"

namespace tuff {
namespace {

void StartFiles() {
  FileSystem::Get();  // Takes the working directory now.
  ReplaceLuaFileFunctions(USLuaRuntime::Get().GetMainThread());

  REGISTER_LUA_CLASS(MOAIDataBuffer)
  REGISTER_LUA_CLASS(MOAIDataBufferStream)
  REGISTER_LUA_CLASS(MOAIDataIOTask)
  REGISTER_LUA_CLASS(MOAIDeserializer)
  REGISTER_LUA_CLASS(MOAIFileStream)
  REGISTER_LUA_CLASS(MOAIFileSystem)
  REGISTER_LUA_CLASS(MOAIHashWriter)
  REGISTER_LUA_CLASS(MOAIJsonParser)
  REGISTER_LUA_CLASS(MOAIMath)
  REGISTER_LUA_CLASS(MOAIMemStream)
  REGISTER_LUA_CLASS(MOAISerializer)
  REGISTER_LUA_CLASS(MOAIStreamReader)
  REGISTER_LUA_CLASS(MOAIStreamWriter)
  REGISTER_LUA_CLASS(MOAITaskQueue)
  REGISTER_LUA_CLASS(MOAITaskThread)
  REGISTER_LUA_CLASS(MOAIXmlParser)
}

}  // namespace

Module FilesModule() {
  return {.start = StartFiles, .stop = [] { TaskService::Get().Stop(); }};
}

}  // namespace tuff

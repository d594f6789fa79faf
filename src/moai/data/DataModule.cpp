#include "moai/core/MOAIContext.h"
#include "moai/data/MOAIDataIOTask.h"
#include "moai/data/MOAIFileStream.h"
#include "moai/data/MOAIHashWriter.h"
#include "moai/data/MOAIJsonParser.h"
#include "moai/data/MOAIMemStream.h"
#include "moai/data/MOAISerializer.h"
#include "moai/data/MOAIStreamReader.h"
#include "moai/data/MOAIStreamWriter.h"
#include "moai/data/MOAIXmlParser.h"
#include "uslua/USLuaEmbedded.h"

namespace tuff {
namespace {

constexpr std::string_view kCryptoSource =
#include "crypto.lua.inc"
    ;

void StartData() {
  USLuaRegister<MOAIDataBuffer, MOAIDataBufferStream, MOAIDataIOTask, MOAIDeserializer,
                MOAIFileStream, MOAIHashWriter, MOAIJsonParser, MOAIMemStream, MOAISerializer,
                MOAIStreamReader, MOAIStreamWriter, MOAITaskQueue, MOAITaskThread, MOAIXmlParser>();
  CompileLua(kCryptoSource, "=[crypto]").Call();
}

}  // namespace

Module DataModule() { return {.start = StartData}; }

}  // namespace tuff

#include "moai/core/FrameHooks.h"
#include "moai/core/MOAIContext.h"
#include "moai/http/MOAIHttpTask.h"

namespace tuff {
namespace {

void StartHttp() {
  USLuaRegister<MOAIHttpTask>();
  FrameHooks::Get().Add([](double /*seconds*/) { MOAIHttpTask::PublishAll(); });
}

}  // namespace

Module HttpModule() { return {.start = StartHttp, .stop = MOAIHttpTask::AbandonAll}; }

}  // namespace tuff

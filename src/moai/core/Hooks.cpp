#include "moai/core/Hooks.h"

#include "moai/core/MOAIContext.h"

void tuff::NoteHookFailure(USLuaObject& object, const char* hook, bool isOutermost) {
  const bool isExtension = MOAIContext::Get().IsExtension(object.GetRttiType());
  if (!isExtension && !isOutermost) throw;
  std::string reason;
  try {
    binder::ThrowOnAsStandard();
  } catch (const std::exception& error) {
    reason = error.what();
  }
  if (!isExtension) return USWarn<"hook.failed", "{}: {}">(object.TypeName(), reason);
  object.SetHalted(true);
  USWarn<"hook.halted", "{}::{} failed, so that object is stopped: {}">(object.TypeName(), hook,
                                                                        reason);
}

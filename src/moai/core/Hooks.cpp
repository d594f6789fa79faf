#include "moai/core/Hooks.h"

#include "moai/core/MOAIContext.h"
#include "uslua/USLuaLeafCalls.h"

void tuff::NoteHookFailure(USLuaObject& object, const char* hook, bool isOutermost) {
  const bool isExtension = MOAIContext::Get().IsExtension(object.GetRttiType());
  // LuaJIT's errors unwind as exceptions that are not C++'s.
  if (!std::current_exception() || !(isExtension || isOutermost)) throw;
  std::string reason = "it threw something that is not a std::exception";
  try {
    throw;
  } catch (const USLuaLeafCalls::NeedsLua&) {
    throw;
  } catch (const std::exception& error) {
    reason = error.what();
  } catch (...) {
  }
  if (!isExtension) return USWarn<"hook.failed", "{}: {}">(object.TypeName(), reason);
  object.SetHalted(true);
  USWarn<"hook.halted", "{}::{} failed, so that object is stopped: {}">(object.TypeName(), hook,
                                                                        reason);
}

#pragma once

#include "uslua/uslua.h"

// A *hook* is a virtual method through which the engine calls an extension's class. If one throws,
// the engine warns and *halts* that object: none of its hooks is called again. The engine's own
// classes are never halted, as a script can mend what made them refuse.
namespace tuff {

// Call it in a `catch (...)` block. The failure of an engine's class is thrown on, unless
// `isOutermost`.
TUFF_API void NoteHookFailure(USLuaObject& object, const char* hook, bool isOutermost);

// Returns whether `call` has run to its end.
template <bool kIsOutermost = false, class Call>
bool RunHook(USLuaObject& object, const char* hook, Call&& call) {
  if (object.IsHalted()) [[unlikely]]
    return false;
  try {
    call();
    return true;
  } catch (...) {
    NoteHookFailure(object, hook, kIsOutermost);
    return false;
  }
}

// For the places where there is no bound call to refuse, and other objects are waiting their turn.
template <class Call>
bool RunOutermostHook(USLuaObject& object, const char* hook, Call&& call) {
  return RunHook<true>(object, hook, call);
}

}  // namespace tuff

#include "moai/sim/BootScript.h"

#include "moai/core/ErrorRecovery.h"
#include "moai/files/FileObserver.h"

namespace tuff {

template <class... Args>
void BootScript::CallGlobal(const char* name, USLuaRef& failed, const Args&... args) {
  if (!mInitialized || ErrorRecovery::IsWaiting()) return;
  const USLuaScope scope;
  scope.PushField(LUA_GLOBALSINDEX, name);
  const int function = scope.GetTop();
  failed.Push(scope);
  if (!lua_isfunction(scope, function) || lua_rawequal(scope, function, -1) != 0) return;
  lua_pushvalue(scope, function);
  if (!scope.DebugCall(scope.PushAll(args...), 0) && !ErrorRecovery::IsOn())
    failed = USLuaRef(scope, function);
}

void BootScript::Init() {
  if (!mEnabled || std::exchange(mInitialized, true)) return;
  FileObserver::NoteSetUp(true);
  USLuaRef::GetGlobal("init").Call();
  FileObserver::NoteSetUp(false);
}

void BootScript::Update(double seconds) { CallGlobal("update", mFailedUpdate, seconds); }

void BootScript::Render() { CallGlobal("render", mFailedRender); }

void BootScript::Shutdown() {
  mEnabled = false;
  if (std::exchange(mInitialized, false)) USLuaRef::GetGlobal("shutdown").Call();
}

}  // namespace tuff

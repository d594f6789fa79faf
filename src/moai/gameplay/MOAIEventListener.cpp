#include "moai/gameplay/MOAIEventListener.h"

#include "moai/animation/MOAIActionMgr.h"
#include "moai/core/ErrorRecovery.h"
#include "moai/gameplay/MOAIEventMgr.h"

MOAIEventListener::MOAIEventListener(std::string name, Handler handler)
    : mName(std::move(name)), mHandler(std::move(handler)) {
  RTTI_SINGLE(MOAIAction)
}

MOAIEventListener::MOAIEventListener(std::string name, USLuaFunction callback)
    : MOAIEventListener(std::move(name)) {
  mCallback.Set(*this, callback);
}

MOAIEventListener::~MOAIEventListener() {
  if (auto* manager = USLuaRuntime::FindCurrentService<MOAIEventMgr>()) manager->Unsubscribe(*this);
}

USRef<MOAIEventListener> MOAIEventListener::NewWaiter(std::string name) {
  USRef<MOAIEventListener> waiter = USNew<MOAIEventListener>(std::move(name));
  waiter->mHandler = [self = waiter.Get()](tuff::Event& event) {
    const USLuaScope scope;
    scope.Push(event.GetLuaValue());
    self->mAwaitedPayload.Set(*self, {scope, scope.GetTop()});
    self->Stop();
  };
  waiter->IgnorePauses();
  return waiter;
}

void MOAIEventListener::RegisterLuaClass(USLuaState& state) {
  MOAIAction::RegisterLuaClass(state);
  state.RefuseNew();
}

void MOAIEventListener::OnActivate() {
  if (mSerial == 0) MOAIEventMgr::Get().Subscribe(*this);
}

void MOAIEventListener::OnStop() { MOAIEventMgr::Get().Unsubscribe(*this); }

MOAIEventListener::Arguments::Arguments(tuff::Event& event) {
  handler = scope.PushErrorHandler();
  if (event.mOnStack.index != 0) {
    scope.Push(event.mOnStack);
  } else {
    scope.Push(event.GetLuaValue());
  }
  scope.Push(event.GetName());
}

void MOAIEventListener::Hear(tuff::Event& event, std::optional<Arguments>& arguments) {
  if (!IsActive() || !(mIgnoresPauses || IsRunning())) return;
  const MOAIActionMgr::OnBehalfOf behalf(*GetParent());
  try {
    if (mHandler) {
      event.TakeFromStack();
      mHandler(event);
    } else {
      CallScript(arguments ? *arguments : arguments.emplace(event));
    }
  } catch (const std::exception& error) {
    USLuaRuntime::Get().GetLog().WriteError(
        fmt::format("error: in a listener to \"{}\": {}", mName, error.what()));
    Stop();
  }
}

void MOAIEventListener::CallScript(const Arguments& arguments) {
  const USLuaScope& scope = arguments.scope;
  const bool isReentered = std::exchange(mIsInScript, true);
  mCallback.Push(scope);
  lua_pushvalue(scope, arguments.handler + 1);
  lua_pushvalue(scope, arguments.handler + 2);
  const bool failed = !scope.CallWithHandler(arguments.handler, 2, 0);
  mIsInScript = isReentered;
  if (failed && tuff::ErrorRecovery::ShouldEndOwner(isReentered)) Stop();
}

#include "moai/audio/MOAISoundWatcher.h"

#include "moai/animation/MOAIActionMgr.h"

MOAISoundWatcher::MOAISoundWatcher() { RTTI_SINGLE(MOAIAction) }

USRef<MOAISoundWatcher> MOAISoundWatcher::StartFor(MOAIUntzSound& sound) {
  USRef<MOAISoundWatcher> watcher = USNew<MOAISoundWatcher>();
  watcher->mSound.Set(*watcher, &sound);
  watcher->Start();
  return watcher;
}

MOAIUntzSound::Status MOAISoundWatcher::AskStatus(MOAIUntzSound& sound) {
  const USLuaScope scope;
  USLuaRuntime::Get().FindClass(USTypeInfo::Of<MOAIUntzSound>())->PushMemberTable(scope);
  scope.PushField(-1, "getStatus");
  if (!scope.DebugCall(scope.Push(sound), 1)) return MOAIUntzSound::Status::Stopped;
  return scope.GetValue(-1, MOAIUntzSound::Status::Stopped);
}

void MOAISoundWatcher::OnUpdate(float /*step*/) {
  using Status = MOAIUntzSound::Status;
  const USLuaRuntime::Walk walk;
  const USRef<MOAIUntzSound> sound = mSound.Get();
  const bool isHeeded = sound && sound->FindListener(MOAIUntzSound::EVENT_END);
  const Status status = isHeeded ? AskStatus(*sound) : Status::Stopped;
  if (status == Status::Playing || status == Status::Paused) return;
  // What the listener starts stays in the scope, even after it has played the sound again, which
  // stops this watcher.
  const MOAIActionMgr::OnBehalfOf behalf(GetParent() ? *GetParent() : *this);
  if (status == Status::Ended) sound->InvokeListener(MOAIUntzSound::EVENT_END);
  Stop();
}

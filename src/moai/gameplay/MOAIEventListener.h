#pragma once

#include "moai/animation/MOAIAction.h"
#include "moai/gameplay/Event.h"

// A subscription to events of one name. It is an action: it hears while it is running, and it ends
// when it or its parent stops.
class MOAIEventListener : public MOAIAction {
  DECL_LUA_FACTORY(MOAIEventListener)

 public:
  using Handler = std::function<void(tuff::Event& event)>;

  MOAIEventListener();
  MOAIEventListener(std::string name, Handler handler);
  MOAIEventListener(std::string name, USLuaFunction callback);
  ~MOAIEventListener() override;
  void RegisterLuaClass(USLuaState& state) override;
  bool IsDone() override { return !IsActive(); }

  // One that keeps the next event's payload and stops. It hears through a pause.
  static USRef<MOAIEventListener> NewWaiter(std::string name);
  const USLuaHeld& GetAwaitedPayload() const { return mAwaitedPayload; }
  // Makes it hear whenever it has a parent.
  void IgnorePauses() { mIgnoresPauses = true; }

 protected:
  void OnActivate() override;
  void OnStop() override;
  bool StopsWithParent() const override { return true; }
  bool HasSucceeded() override { return false; }

 private:
  friend class MOAIEventMgr;

  void Hear(tuff::Event& event);
  void CallScript(tuff::Event& event);

  std::string mName;
  Handler mHandler;
  USLuaCallback mCallback;
  USLuaHeld mAwaitedPayload;
  uint64_t mSerial = 0;  // Its place among the subscribers; 0 while it is none.
  bool mIgnoresPauses = false;
  bool mIsInScript = false;
};

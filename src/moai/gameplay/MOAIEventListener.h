#pragma once

#include "moai/animation/MOAIAction.h"
#include "moai/gameplay/Event.h"

// A subscription to the events of one name. It is an action: it receives events while it runs, and
// ends when it or its parent stops.
class TUFF_API MOAIEventListener : public MOAIAction {
  DECL_LUA_FACTORY(MOAIEventListener)

 public:
  using Handler = std::function<void(tuff::Event& event)>;

  explicit MOAIEventListener(std::string name = {}, Handler handler = {});
  MOAIEventListener(std::string name, USLuaFunction callback);
  ~MOAIEventListener() override;
  void RegisterLuaClass(USLuaState& state) override;
  bool IsDone() override { return !IsActive(); }

  // Makes a listener that stores the next event's payload and then stops. It also receives events
  // while it is paused.
  static USRef<MOAIEventListener> NewWaiter(std::string name);
  const USLuaHeld& GetAwaitedPayload() const { return mAwaitedPayload; }
  // Makes the listener receive events whenever it has a parent, even while paused.
  void IgnorePauses() { mIgnoresPauses = true; }

 protected:
  void OnActivate() override;
  void OnStop() override;
  bool StopsWithParent() const override { return true; }
  bool HasSucceeded() override { return false; }

 private:
  friend class MOAIEventMgr;

  // The error handler, and then an event's payload and name. They go on the stack once for all of
  // its scripts' listeners.
  struct Arguments {
    explicit Arguments(tuff::Event& event);

    const USLuaScope scope;
    int handler = 0;
  };

  void Hear(tuff::Event& event, std::optional<Arguments>& arguments);
  void CallScript(const Arguments& arguments);

  std::string mName;
  Handler mHandler;
  USLuaCallback mCallback;
  USLuaHeld mAwaitedPayload;
  uint64_t mSerial = 0;  // The order of subscription; 0 while not subscribed.
  bool mIgnoresPauses = false;
  bool mIsInScript = false;
};

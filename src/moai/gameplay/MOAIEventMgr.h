#pragma once

#include <map>
#include <unordered_map>

#include "moai/gameplay/MOAIEventListener.h"

// The one event queue of scripts, C++ and hosts. Listeners are called in the order in which they
// started. One that starts during a delivery misses that event, and one that stops is not called.
class TUFF_API MOAIEventMgr : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIEventMgr)

 public:
  MOAIEventMgr();
  void RegisterLuaClass(USLuaState& state) override;

  // Queues the event for the next DeliverQueued.
  void Post(tuff::Event event);
  // Delivers the event now.
  void Send(tuff::Event event);
  // Starts a listener under `owner`, by default the current scope or else the root.
  static USRef<MOAIEventListener> AddListener(std::string name, MOAIEventListener::Handler handler,
                                              MOAIAction* owner = nullptr);
  // Starts a listener outside the action tree, so that only its own Stop ends it.
  USRef<MOAIEventListener> AddHostListener(std::string name, MOAIEventListener::Handler handler);

  template <tuff::TypedEvent T>
  void Post(T event) {
    Post(tuff::Event(T::kName, std::move(event)));
  }
  template <tuff::TypedEvent T>
  void Send(T event) {
    Send(tuff::Event(T::kName, std::move(event)));
  }
  template <tuff::TypedEvent T>
  static USRef<MOAIEventListener> AddListener(std::function<void(const T&)> handler,
                                              MOAIAction* owner = nullptr) {
    const auto convert = [handler = std::move(handler)](tuff::Event& event) {
      if (const T* typed = event.As<T>()) {
        handler(*typed);
      } else {
        USWarn("the payload of a \"{}\" event is not what its listener expects", T::kName);
      }
    };
    return AddListener(T::kName, convert, owner);
  }

  // Runs once a step. Events that are posted during the delivery wait for the next step.
  void DeliverQueued();

 private:
  friend class MOAIEventListener;

  void Subscribe(MOAIEventListener& listener);
  void Unsubscribe(MOAIEventListener& listener);

  std::unordered_map<std::string, std::map<uint64_t, MOAIEventListener*>> mListeners;
  std::vector<tuff::Event> mQueue;
  std::vector<tuff::Event> mDelivering;
  USLuaMember<MOAIAction> mHostListeners;
  uint64_t mLastSerial = 0;
};

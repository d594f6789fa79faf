#pragma once

#include <map>
#include <unordered_map>

#include "moai/gameplay/MOAIEventListener.h"

// The one event queue of scripts, C++ and hosts. Listeners hear in the order in which they began.
// One that begins during a delivery does not hear that event, and one that ends hears no more.
class MOAIEventMgr : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIEventMgr)

 public:
  MOAIEventMgr();
  void RegisterLuaClass(USLuaState& state) override;

  // Queues the event for the next DeliverQueued.
  void Post(tuff::Event event);
  // Delivers it now.
  void Send(tuff::Event event);
  // Starts a listener under `owner`, by default the current scope or else the root.
  static USRef<MOAIEventListener> AddListener(std::string name, MOAIEventListener::Handler handler,
                                              MOAIAction* owner = nullptr);
  // A listener outside the action tree, which only its own Stop ends.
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

  // Once a step. What is posted meanwhile waits for the next.
  void DeliverQueued();

 private:
  friend class MOAIEventListener;

  void Subscribe(MOAIEventListener& listener);
  void Unsubscribe(MOAIEventListener& listener);
  void Deliver(tuff::Event& event);

  std::unordered_map<std::string, std::map<uint64_t, MOAIEventListener*>> mListeners;
  std::vector<tuff::Event> mQueue;
  std::vector<tuff::Event> mDelivering;
  USLuaMember<MOAIAction> mHostListeners;
  uint64_t mLastSerial = 0;
};

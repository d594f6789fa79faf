#pragma once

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
  void Send(tuff::Event event) { Deliver(event); }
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
        USWarn<"event.payloadType",
               "the payload of a \"{}\" event is not what its listener expects">(T::kName);
      }
    };
    return AddListener(T::kName, convert, owner);
  }

  // Runs once a step. Events that are posted during the delivery wait for the next step.
  void DeliverQueued();

 private:
  friend class MOAIEventListener;

  // Those of one name, by serial. One that has left is null, until half of them have.
  struct Subscribers {
    struct Entry {
      uint64_t serial;
      MOAIEventListener* listener;
    };
    std::vector<Entry> entries;
    size_t left = 0;
  };

  void Deliver(tuff::Event& event);
  void Subscribe(MOAIEventListener& listener);
  void Unsubscribe(MOAIEventListener& listener);

  std::unordered_map<std::string, Subscribers> mListeners;
  std::vector<tuff::Event> mQueue;
  std::vector<tuff::Event> mDelivering;
  USLuaMember<MOAIAction> mHostListeners;
  uint64_t mLastSerial = 0;
  uint64_t mCompactions = 0;
};

#pragma once

#include <memory>
#include <vector>

#include "moai/core/ScopedCallbacks.h"

// An object with one listener for each numeric event id.
class TUFF_API MOAIEventSource : public virtual USLuaObject {
 public:
  MOAIEventSource();

  // A nil listener removes the present one.
  void SetListener(uint32_t eventId, USLuaFunction listener);
  const USLuaCallback* FindListener(uint32_t eventId) const {
    return mListeners ? Search(eventId) : nullptr;
  }

 protected:
  virtual void OnSetListener() {}
  // Returns an empty callback if the event has no listener.
  const USLuaCallback& GetListener(uint32_t eventId) const;

 private:
  struct Listener {
    uint32_t eventId;
    USLuaCallback callback;
  };

  const USLuaCallback* Search(uint32_t eventId) const;

  // Allocated on demand, as most objects have no listeners.
  std::unique_ptr<std::vector<Listener>> mListeners;
};

// An event source whose listeners get the instance as their first argument. Derive from it
// virtually.
class TUFF_API MOAIInstanceEventSource : public MOAIEventSource {
 public:
  MOAIInstanceEventSource();
  void RegisterLuaFuncs(USLuaState& state) override;

  template <class... Args>
  void InvokeListener(uint32_t eventId, const Args&... args) {
    if (const USLuaCallback* listener = FindListener(eventId)) listener->Call(*this, args...);
  }
};

// A singleton with listeners. A listener that is set inside a scope lasts until the scope stops.
class TUFF_API MOAIGlobalEventSource : public MOAIEventSource {
 public:
  MOAIGlobalEventSource();
  void RegisterLuaClass(USLuaState& state) override;

  template <class... Args>
  void InvokeListener(uint32_t eventId, const Args&... args) {
    const USLuaCallback* listener = FindListener(eventId);
    if (!listener) return;
    const tuff::ScopedCallbacks::Running running(*this, eventId);
    listener->Call(args...);
  }

 private:
  void SetListenerInScope(uint32_t eventId, USLuaFunction listener);
};

#include "moai/core/MOAIEventSource.h"

MOAIEventSource::MOAIEventSource() { RTTI_SINGLE(USLuaObject) }

void MOAIEventSource::SetListener(uint32_t eventId, USLuaFunction listener) {
  OnSetListener();
  if (!mListeners) mListeners = std::make_unique<std::vector<Listener>>();
  std::erase_if(*mListeners, [&](const Listener& old) { return old.eventId == eventId; });
  if (listener) mListeners->emplace_back(Listener{eventId, {}}).callback.Set(*this, listener);
  if (mListeners->empty()) mListeners.reset();
}

const USLuaCallback* MOAIEventSource::Search(uint32_t eventId) const {
  for (const Listener& listener : *mListeners) {
    if (listener.eventId == eventId) return &listener.callback;
  }
  return nullptr;
}

const USLuaCallback& MOAIEventSource::GetListener(uint32_t eventId) const {
  static const USLuaCallback kNone;
  const USLuaCallback* listener = FindListener(eventId);
  return listener ? *listener : kNone;
}

MOAIInstanceEventSource::MOAIInstanceEventSource() { RTTI_SINGLE(MOAIEventSource) }

void MOAIInstanceEventSource::RegisterLuaFuncs(USLuaState& state) {
  state.Method<&MOAIInstanceEventSource::GetListener>(
      "getListener", "Returns an event's listener, or nil.", "eventID");
  state.Method<&MOAIInstanceEventSource::SetListener>(
      "setListener", "Replaces an event's listener, which gets the instance first.", "eventID",
      Opt("callback"));
}

MOAIGlobalEventSource::MOAIGlobalEventSource() { RTTI_SINGLE(MOAIEventSource) }

void MOAIGlobalEventSource::SetListenerInScope(uint32_t eventId, USLuaFunction listener) {
  tuff::ScopedCallbacks::Get().Set(
      *this, eventId, tuff::ScopedCallbacks::RefTo(FindListener(eventId)), listener,
      [this, eventId](USLuaFunction next) { SetListener(eventId, next); });
}

void MOAIGlobalEventSource::RegisterLuaClass(USLuaState& state) {
  state.Function<&MOAIGlobalEventSource::GetListener>(
      "getListener", "Returns an event's listener, or nil.", "eventID");
  state.Function<&MOAIGlobalEventSource::SetListenerInScope>(
      "setListener", "Replaces an event's listener.", "eventID", Opt("callback"));
}

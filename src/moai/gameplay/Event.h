#pragma once

#include <any>

#include "uslua/uslua.h"

class MOAIEventListener;
class MOAIEventMgr;

namespace tuff {

// A C++ type that can be an event's payload. ToLua pushes one value. FromLua reads whatever a
// script posted, and returns std::nullopt if that does not fit.
template <class T>
concept EventPayload = requires(const T& payload, const USLuaState& state, int index) {
  payload.ToLua(state);
  { T::FromLua(state, index) } -> std::same_as<std::optional<T>>;
};

template <class T>
concept TypedEvent = EventPayload<T> && requires {
  std::string_view(T::kName);
};

// An event is a name and a payload. The payload is converted only if a listener wants another type
// than was posted, and then once for all such listeners.
class Event {
 public:
  Event(std::string name, USLuaRef payload) : mName(std::move(name)), mValue(std::move(payload)) {}

  template <EventPayload T>
  Event(std::string name, T payload) : mName(std::move(name)) {
    mForms.emplace_back(std::optional<T>(std::move(payload)));
    mPushPosted = [](const USLuaState& state, const std::any& posted) {
      if (const auto& form = std::any_cast<const std::optional<T>&>(posted)) form->ToLua(state);
    };
  }

  const std::string& GetName() const { return mName; }

  const USLuaRef& GetLuaValue() {
    if (const auto push = std::exchange(mPushPosted, nullptr)) {
      const USLuaScope scope;
      const int index = scope.GetTop() + 1;
      push(scope, mForms.front());
      lua_settop(scope, index);
      mValue = USLuaRef(scope, index);
    }
    return mValue;
  }

  // Returns null if the payload cannot be converted to that type.
  template <EventPayload T>
  const T* As() {
    const std::optional<T>* form = nullptr;
    for (size_t i = 0; !form && i < mForms.size(); ++i) {
      form = std::any_cast<std::optional<T>>(&mForms[i]);
    }
    if (!form) {
      const USLuaScope scope;
      scope.Push(GetLuaValue());
      form =
          std::any_cast<std::optional<T>>(&mForms.emplace_back(T::FromLua(scope, scope.GetTop())));
    }
    return form->has_value() ? &form->value() : nullptr;
  }

 private:
  friend class ::MOAIEventListener;
  friend class ::MOAIEventMgr;

  // A script's `send` leaves its payload on the stack, until a listener in C++ needs it.
  Event(std::string name, USLuaValue payload) : mName(std::move(name)), mOnStack(payload) {}
  void TakeFromStack() {
    if (mOnStack.index != 0) mValue = USLuaRef(std::exchange(mOnStack, {}));
  }

  std::string mName;
  USLuaValue mOnStack;
  USLuaRef mValue;
  std::vector<std::any> mForms;  // A std::optional for each payload type; the posted one first.
  void (*mPushPosted)(const USLuaState&, const std::any&) = nullptr;
};

}  // namespace tuff

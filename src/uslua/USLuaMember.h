#pragma once

#include "uslua/USLuaState.h"
#include "uslua/USRef.h"

// A Lua value held in a slot of its owner, so that cycles through it are collected. It must be part
// of the owner: a member, or an element of one.
class USLuaHeld {
 public:
  USLuaHeld() = default;
  USLuaHeld(USLuaHeld&& other) noexcept
      : mOwner(other.mOwner), mSlot(std::exchange(other.mSlot, USLuaObject::kNoSlot)) {}
  USLuaHeld& operator=(USLuaHeld&& other) noexcept {
    if (this != &other) Replace(other.mOwner, std::exchange(other.mSlot, USLuaObject::kNoSlot));
    return *this;
  }
  ~USLuaHeld() { Clear(); }

  explicit operator bool() const { return mSlot != USLuaObject::kNoSlot; }

  // Nil clears.
  void Set(USLuaObject& owner, const USLuaValue& value) {
    Replace(&owner, value ? owner.HoldValue(value.state, value.index) : USLuaObject::kNoSlot);
  }
  void Clear() { Replace(nullptr, USLuaObject::kNoSlot); }

  // Pushes nil if nothing is held or the owner has been collected. Scripts can reach slots through
  // the debug library, so check the type of what comes.
  void Push(lua_State* L) const {
    if (*this) {
      mOwner->PushSlot(L, mSlot);
    } else {
      lua_pushnil(L);
    }
  }

 protected:
  void Replace(USLuaObject* owner, USLuaObject::Slot slot) {
    if (*this) mOwner->DropSlot(mSlot);
    mOwner = owner;
    mSlot = slot;
  }

 private:
  USLuaObject* mOwner = nullptr;
  USLuaObject::Slot mSlot = USLuaObject::kNoSlot;
};

// A script's function, held by its owner. The call is protected, and may replace this callback.
class USLuaCallback : public USLuaHeld {
 public:
  // False if there is no function or it raised an error, which has then been reported.
  template <class... Args>
  bool Call(const Args&... args) const {
    if (!*this) return false;
    const USLuaScope scope;
    return CallForResults(scope, 0, args...);
  }

  // On success leaves `results` values on top of the stack of `scope`.
  template <class... Args>
  bool CallForResults(const USLuaScope& scope, int results, const Args&... args) const {
    const int handler = scope.PushErrorHandler();
    Push(scope);
    return lua_isfunction(scope, -1) &&
           scope.CallWithHandler(handler, scope.PushAll(args...), results);
  }
};

// How one bound object refers to another: the target lives as long as the owner is reachable. Both
// may die in one collection and in any order, so the pointer nulls itself; check it before use.
template <class T>
class USLuaMember : private USWeakLink, private USLuaHeld {
 public:
  void Set(USLuaObject& owner, T* target) {
    if (target && target == Get()) return;
    Replace(&owner, target ? owner.HoldObject(*target) : USLuaObject::kNoSlot);
    Link(target, target);
  }
  void Clear() {
    USLuaHeld::Clear();
    Unlink();
  }

  T* Get() const { return static_cast<T*>(mPointer); }
  operator T*() const { return Get(); }  // NOLINT(google-explicit-constructor)
  explicit operator bool() const { return mPointer != nullptr; }
  T* operator->() const { return Get(); }
  T& operator*() const { return *Get(); }
};

template <>
struct USLuaPusher<USLuaHeld> {
  static int Push(lua_State* L, const USLuaHeld& value) {
    value.Push(L);
    return 1;
  }
};

template <>
struct USLuaPusher<USLuaCallback> : USLuaPusher<USLuaHeld> {
  static constexpr USLuaType kType = USLuaType::Named("function?");
};

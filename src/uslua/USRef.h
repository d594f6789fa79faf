#pragma once

#include <utility>
#include <vector>

#include "uslua/USLuaObject.h"

// A counted reference, for C++ code that Lua's collector cannot see: locals, hosts and services.
// It keeps the handle and the script's fields alive too. A cycle through a USRef is never
// collected, so one bound object refers to another with a USLuaMember.
template <class T>
class USRef {
 public:
  USRef() = default;
  USRef(T* object) : mObject(object) {  // NOLINT(google-explicit-constructor)
    if (mObject) mObject->Retain();
  }
  USRef(const USRef& other) : USRef(other.mObject) {}
  USRef(USRef&& other) noexcept : mObject(std::exchange(other.mObject, nullptr)) {}
  USRef& operator=(USRef other) noexcept {
    std::swap(mObject, other.mObject);
    return *this;
  }
  ~USRef() {
    if (mObject) mObject->Release();
  }

  T* Get() const { return mObject; }
  operator T*() const { return mObject; }  // NOLINT(google-explicit-constructor)
  T* operator->() const { return mObject; }
  T& operator*() const { return *mObject; }

 private:
  T* mObject = nullptr;
};

template <class T, class... Args>
USRef<T> USNew(Args&&... args) {
  return USRef<T>(new T(std::forward<Args>(args)...));
}

// An entry in an object's list of the pointers that must be nulled when it is deleted.
class USWeakLink {
 protected:
  USWeakLink() = default;
  USWeakLink(USWeakLink&& other) noexcept { TakeOver(other); }
  USWeakLink& operator=(USWeakLink&& other) noexcept {
    if (this != &other) TakeOver(other);
    return *this;
  }
  ~USWeakLink() { Unlink(); }

  void Link(USLuaObject* object, void* pointer) {
    Unlink();
    if (!object) return;
    mPointer = pointer;
    mNext = std::exchange(object->mWeakLinks, this);
    mReferrer = &object->mWeakLinks;
    if (mNext) mNext->mReferrer = &mNext;
  }

  void Unlink() {
    if (!mPointer) return;
    *mReferrer = mNext;
    if (mNext) mNext->mReferrer = mReferrer;
    mPointer = nullptr;
  }

  void TakeOver(USWeakLink& other) {
    Unlink();
    if (!other.mPointer) return;
    mPointer = std::exchange(other.mPointer, nullptr);
    mNext = other.mNext;
    mReferrer = other.mReferrer;
    *mReferrer = this;
    if (mNext) mNext->mReferrer = &mNext;
  }

  static const USWeakLink* GetFirstLinkTo(const USLuaObject& object) { return object.mWeakLinks; }

  void* mPointer = nullptr;

 private:
  friend class USBackLink;
  friend class USLuaObject;

  USWeakLink* mNext = nullptr;
  USWeakLink** mReferrer = nullptr;
};

// Lets an object find the others that act on it, such as its eases, at no cost to objects that have
// none. It is a member of the one that acts, and keeps nothing alive.
class USBackLink : private USWeakLink {
 public:
  USBackLink() = default;
  USBackLink(const USBackLink&) = delete;
  USBackLink& operator=(const USBackLink&) = delete;

  // A back link points at itself, which tells it from the target's other weak links.
  void Set(USLuaObject& owner, USLuaObject* target) {
    mOwner = &owner;
    Link(target, static_cast<USWeakLink*>(this));
  }

  // Returns them newest first. They may be unreachable, and waiting to be deleted.
  static std::vector<USLuaObject*> FindOwners(const USLuaObject& target) {
    std::vector<USLuaObject*> owners;
    for (const USWeakLink* link = GetFirstLinkTo(target); link; link = link->mNext) {
      if (link->mPointer == link) owners.push_back(static_cast<const USBackLink*>(link)->mOwner);
    }
    return owners;
  }

 private:
  USLuaObject* mOwner = nullptr;
};

// A pointer that keeps nothing alive and becomes null when its object is deleted.
template <class T>
class USWeak : private USWeakLink {
 public:
  USWeak() = default;
  USWeak(T* object) { Link(object, object); }  // NOLINT(google-explicit-constructor)
  USWeak(const USWeak& other) : USWeak(other.Get()) {}
  USWeak& operator=(const USWeak& other) {  // NOLINT(bugprone-unhandled-self-assignment)
    Link(other.Get(), other.Get());
    return *this;
  }
  USWeak(USWeak&&) noexcept = default;
  USWeak& operator=(USWeak&&) noexcept = default;
  ~USWeak() = default;

  T* Get() const { return static_cast<T*>(mPointer); }
  operator T*() const { return Get(); }  // NOLINT(google-explicit-constructor)
  T* operator->() const { return Get(); }
  T& operator*() const { return *Get(); }
};

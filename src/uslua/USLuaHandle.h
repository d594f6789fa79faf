#pragma once

#include "uslua/USLuaFrame.h"
#include "uslua/USLuaObject.h"

// The content of an instance's userdata. It repeats the object's type, so that a bound call finds
// the part that it needs without reading the object.
struct USLuaHandle {
  uintptr_t seal;       // Tells it from other libraries' userdata.
  USLuaObject* object;  // Null once collected: the handle is then stale.
  const USTypeInfo* type;

  uintptr_t ExpectedSeal() const { return reinterpret_cast<uintptr_t>(this) ^ 0x9e3779b97f4a7c15U; }

  template <class Frame>
  static USLuaHandle* In(const Frame& frame, int index) {
    auto* handle = static_cast<USLuaHandle*>(frame.GetUserdata(index, sizeof(USLuaHandle)));
    return handle && handle->seal == handle->ExpectedSeal() ? handle : nullptr;
  }

  template <class Frame>
  static void* ObjectIn(const Frame& frame, int index, const USTypeInfo& wanted) {
    const USLuaHandle* handle = In(frame, index);
    return handle && handle->object ? handle->type->CastFromRoot(handle->object, wanted) : nullptr;
  }

  static USLuaHandle* At(lua_State* L, int index) { return In(USLuaApiFrame(L), index); }
  static void* ObjectAt(lua_State* L, int index, const USTypeInfo& wanted) {
    return ObjectIn(USLuaApiFrame(L), index, wanted);
  }
};

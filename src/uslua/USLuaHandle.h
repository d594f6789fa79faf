#pragma once

#include <lua.hpp>

#include "uslua/USLuaObject.h"

// The content of an instance's userdata. It repeats the object's type, so that a bound call finds
// the part that it needs without reading the object.
struct USLuaHandle {
  uintptr_t tag;        // Marks the userdata as a handle, and not another library's.
  USLuaObject* object;  // Null once collected: the handle is then stale.
  const USTypeInfo* type;

  uintptr_t ExpectedTag() const {
    constexpr auto kPattern = static_cast<uintptr_t>(0x9e3779b97f4a7c15U);
    return reinterpret_cast<uintptr_t>(this) ^ kPattern;
  }
  bool IsTagged() const { return tag == ExpectedTag(); }

  // Null if the handle is stale, or its object is of another class.
  void* CastTo(const USTypeInfo& wanted) const {
    return object ? type->CastFromRoot(object, wanted) : nullptr;
  }

  static USLuaHandle* At(lua_State* L, int index) {
    auto* handle = static_cast<USLuaHandle*>(lua_touserdata(L, index));
    return handle && lua_objlen(L, index) == sizeof(USLuaHandle) && handle->IsTagged() ? handle
                                                                                       : nullptr;
  }

  static void* ObjectAt(lua_State* L, int index, const USTypeInfo& wanted) {
    const USLuaHandle* handle = At(L, index);
    return handle ? handle->CastTo(wanted) : nullptr;
  }
};

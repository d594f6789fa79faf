#pragma once

#include <cstdint>
#include <span>

#include "uslua/USTypeInfo.h"

// The Lua values that a C++ type becomes, for the API reference and the editor's stubs. It is
// constant data, so it costs a binding no code.
struct USLuaType {
  enum class Form : uint8_t {
    Named,     // `count` values of the type that LuaLS calls `name`.
    Object,    // An instance of `object`.
    Sequence,  // Each of `parts` in turn.
    Optional,  // The one part, or nil.
    Array,     // A table of the one part.
    Map,       // A table from the first part to the second.
    Spread,    // Any number of the one part.
  };

  static constexpr USLuaType Named(const char* name, int count = 1) {
    return {Form::Named, count, name};
  }
  template <class T>
  static constexpr USLuaType InstanceOf() {
    return {Form::Object, 1, nullptr, &USTypeInfo::Of<std::remove_cvref_t<T>>};
  }
  static constexpr USLuaType Compound(Form form, std::span<const USLuaType> parts) {
    return {form, static_cast<int>(parts.size()), nullptr, nullptr, parts.data()};
  }

  std::span<const USLuaType> GetParts() const { return {parts, static_cast<size_t>(count)}; }

  // NOLINTNEXTLINE(misc-no-recursion): as deep as the C++ type is nested.
  constexpr bool IsOneValue() const {
    if (form == Form::Optional) return parts[0].IsOneValue();
    return form == Form::Named ? count == 1 : form != Form::Sequence && form != Form::Spread;
  }

  Form form = Form::Sequence;
  int count = 0;
  const char* name = nullptr;
  USTypeInfo& (*object)() = nullptr;
  const USLuaType* parts = nullptr;
};

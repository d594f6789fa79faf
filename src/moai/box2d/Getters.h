#pragma once

#include "moai/box2d/Units.h"
#include "uslua/uslua.h"

namespace tuff::box2d {

// How a value of the library converts to a script's. A Length is anything in proportion to one,
// such as a velocity or a force; a Moment is a torque.
enum Quantity { Plain, Length, Angle, Moment };

template <class Value, class Native>
Value CallGetter(auto& object, Value (Native::*getter)() const) {
  return (static_cast<Native&>(object).*getter)();
}

// Binds a getter of the library's world, body or joint that is behind `Self`.
template <class Self, auto kGetter, Quantity kQuantity = Plain>
void BindGetter(USLuaState& state, const char* name, const char* doc) {
  state.Method(name, doc, [](const Self& self) {
    const auto value = CallGetter(self.GetNative(), kGetter);
    if constexpr (kQuantity == Plain) return value;
    if constexpr (kQuantity == Length) return self.GetUnits().FromMeters(value);
    if constexpr (kQuantity == Angle) return ToDegrees(value);
    if constexpr (kQuantity == Moment) return self.GetUnits().FromMoment(value);
  });
}

}  // namespace tuff::box2d

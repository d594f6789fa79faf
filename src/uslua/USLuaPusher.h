#pragma once

#include <array>
#include <concepts>
#include <lua.hpp>
#include <optional>
#include <string_view>
#include <tuple>
#include <vector>

#include "uslua/USLuaObject.h"
#include "uslua/USLuaType.h"

// How a C++ type becomes Lua values: `static int Push(lua_State*, const T&)` returns their number.
// Specialise it to return or pass a type of your own; `static constexpr USLuaType kType` tells the
// reference what the values are.
template <class T>
struct USLuaPusher;

template <class T>
inline constexpr USLuaType kUSLuaTypeOf = USLuaType::Named("any");
template <class T>
requires requires { USLuaPusher<T>::kType; }
inline constexpr USLuaType kUSLuaTypeOf<T> = USLuaPusher<T>::kType;
template <>
inline constexpr USLuaType kUSLuaTypeOf<void>{};

template <class... T>
inline constexpr std::array<USLuaType, sizeof...(T)> kUSLuaTypesOf{
    kUSLuaTypeOf<std::remove_cvref_t<T>>...};

template <class T>
int USLuaPush(lua_State* L, const T& value) {
  return USLuaPusher<T>::Push(L, value);
}

// The base of a pusher whose `static auto Flatten(const T&)` gives numbers and booleans, in a
// tuple, a pair or a std::array. A method that returns such a T can be compiled by LuaJIT.
template <class T>
struct USLuaFlatPusher {
  static int Push(lua_State* L, const T& value) {
    return USLuaPush(L, std::tuple_cat(USLuaPusher<T>::Flatten(value)));
  }
};

// Refuses the call if the stack cannot take `count` more values and some working room.
TUFF_API void USLuaReserveStack(lua_State* L, size_t count);

// The result of a bound function that has pushed its values itself. Say what they are with
// USLuaMethod::Returns.
struct USLuaPushed {
  int count;
};

template <>
struct USLuaPusher<USLuaPushed> {
  static constexpr std::array kAnything{USLuaType::Named("any")};
  static constexpr USLuaType kType = USLuaType::Compound(USLuaType::Form::Spread, kAnything);
  static int Push(lua_State* /*L*/, USLuaPushed pushed) { return pushed.count; }
};

template <>
struct USLuaPusher<std::nullptr_t> {
  static constexpr USLuaType kType = USLuaType::Named("nil");
  static int Push(lua_State* L, std::nullptr_t) {
    lua_pushnil(L);
    return 1;
  }
};

template <class T>
requires std::is_arithmetic_v<T> || std::is_enum_v<T>
struct USLuaPusher<T> {
  static constexpr bool kIsScalar = true;
  static constexpr USLuaType kType = USLuaType::Named(std::is_same_v<T, bool>       ? "boolean"
                                                      : std::is_floating_point_v<T> ? "number"
                                                                                    : "integer");
  static int Push(lua_State* L, T value) {
    if constexpr (std::is_same_v<T, bool>) {
      lua_pushboolean(L, value ? 1 : 0);
    } else {
      lua_pushnumber(L, static_cast<lua_Number>(value));
    }
    return 1;
  }
};

template <class T>
requires std::convertible_to<const T&, std::string_view>
struct USLuaPusher<T> {
  static constexpr USLuaType kType = USLuaType::Named("string");
  static int Push(lua_State* L, std::string_view text) {
    lua_pushlstring(L, text.empty() ? "" : text.data(), text.size());
    return 1;
  }
};

template <std::derived_from<USLuaObject> T>
struct USLuaPusher<T> {
  static constexpr USLuaType kType = USLuaType::InstanceOf<T>();
  static int Push(lua_State* L, const USLuaObject& object) {
    const_cast<USLuaObject&>(object).PushLuaUserdata(L);
    return 1;
  }
};

// Pushes the object behind a pointer, USRef, USWeak or USLuaMember.
template <class T>
concept USLuaObjectPointer =
    std::convertible_to<const T&, const USLuaObject*> && !std::is_null_pointer_v<T>;

template <USLuaObjectPointer T>
struct USLuaPusher<T> {
  static constexpr USLuaType kType =
      USLuaType::Compound(USLuaType::Form::Optional, kUSLuaTypesOf<decltype(*std::declval<T>())>);
  static int Push(lua_State* L, const USLuaObject* object) {
    return object ? USLuaPush(L, *object) : USLuaPush(L, nullptr);
  }
};

// An empty optional pushes no value at all.
template <class T>
struct USLuaPusher<std::optional<T>> {
  static constexpr USLuaType kType =
      USLuaType::Compound(USLuaType::Form::Optional, kUSLuaTypesOf<T>);
  static int Push(lua_State* L, const std::optional<T>& value) {
    return value ? USLuaPush(L, *value) : 0;
  }
};

template <class... T>
struct USLuaPusher<std::tuple<T...>> {
  static constexpr USLuaType kType =
      USLuaType::Compound(USLuaType::Form::Sequence, kUSLuaTypesOf<T...>);
  static int Push(lua_State* L, const std::tuple<T...>& values) {
    int count = 0;
    std::apply([&](const auto&... value) { ((count += USLuaPush(L, value)), ...); }, values);
    return count;
  }
};

template <class A, class B>
struct USLuaPusher<std::pair<A, B>> : USLuaPusher<std::tuple<const A&, const B&>> {};

// A vector becomes an array.
template <class T>
struct USLuaPusher<std::vector<T>> {
  static constexpr USLuaType kType = USLuaType::Compound(USLuaType::Form::Array, kUSLuaTypesOf<T>);
  static int Push(lua_State* L, const std::vector<T>& items) {
    lua_createtable(L, static_cast<int>(items.size()), 0);
    int index = 0;
    for (const auto& item : items) {
      USLuaPush(L, item);
      lua_rawseti(L, -2, ++index);
    }
    return 1;
  }
};

// Pushes each item as a separate value.
template <class T>
struct USLuaSpread {
  std::vector<T> items;
};

template <class T>
struct USLuaPusher<USLuaSpread<T>> {
  static constexpr USLuaType kType = USLuaType::Compound(USLuaType::Form::Spread, kUSLuaTypesOf<T>);
  static int Push(lua_State* L, const USLuaSpread<T>& spread) {
    USLuaReserveStack(L, spread.items.size());
    int count = 0;
    for (const auto& item : spread.items) count += USLuaPush(L, item);
    return count;
  }
};

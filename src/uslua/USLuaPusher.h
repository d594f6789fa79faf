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
concept USLuaPushable = requires {
  sizeof(USLuaPusher<std::remove_cvref_t<T>>);
};

template <class T>
concept USLuaIsObjectByValue = std::is_class_v<T> && std::derived_from<T, USLuaObject>;

// Lua cannot own an object that is part of something else.
template <class T>
concept USLuaPushablePart = USLuaPushable<T> && !USLuaIsObjectByValue<T>;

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
  static_assert(USLuaPushable<T>, "Lua cannot be given this type: specialise USLuaPusher for it");
  if constexpr (USLuaPushable<T>) return USLuaPusher<T>::Push(L, value);
  return 0;
}

// Replaces the `count` values on top of the stack with one: nil for none, and an array for several.
TUFF_API void USLuaPackValues(lua_State* L, int count);

// A T where there is room for one value only: as an item of a table, or as a property. A pusher may
// choose that value with `static void PushOne(lua_State*, const T&)` and `kOneType`.
template <class T>
struct USLuaOne {
  T value;
};

template <USLuaPushable T>
struct USLuaPusher<USLuaOne<T>> {
  using Plain = std::remove_cvref_t<T>;
  static constexpr USLuaType kType = [] {
    if constexpr (requires { USLuaPusher<Plain>::kOneType; }) {
      return USLuaPusher<Plain>::kOneType;
    } else {
      return kUSLuaTypeOf<Plain>.IsOneValue()
                 ? kUSLuaTypeOf<Plain>
                 : USLuaType::Compound(USLuaType::Form::Array, kUSLuaTypesOf<Plain>);
    }
  }();
  static int Push(lua_State* L, const USLuaOne<T>& one) {
    if constexpr (requires { USLuaPusher<Plain>::PushOne(L, one.value); }) {
      USLuaPusher<Plain>::PushOne(L, one.value);
    } else if (const int count = USLuaPush(L, one.value); count != 1) {
      USLuaPackValues(L, count);
    }
    return 1;
  }
};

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
  static int Push(lua_State* L, const T& value) {
    if constexpr (std::is_pointer_v<T>) {
      if (!value) return USLuaPush(L, nullptr);
    }
    const std::string_view text = value;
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
template <USLuaPushablePart T>
struct USLuaPusher<std::optional<T>> {
  static constexpr USLuaType kType =
      USLuaType::Compound(USLuaType::Form::Optional, kUSLuaTypesOf<T>);
  static int Push(lua_State* L, const std::optional<T>& value) {
    return value ? USLuaPush(L, *value) : 0;
  }
};

template <USLuaPushablePart... T>
struct USLuaPusher<std::tuple<T...>> {
  static constexpr USLuaType kType =
      USLuaType::Compound(USLuaType::Form::Sequence, kUSLuaTypesOf<T...>);
  static int Push(lua_State* L, const std::tuple<T...>& values) {
    int count = 0;
    std::apply([&](const auto&... value) { ((count += USLuaPush(L, value)), ...); }, values);
    return count;
  }
};

template <USLuaPushablePart A, USLuaPushablePart B>
struct USLuaPusher<std::pair<A, B>> : USLuaPusher<std::tuple<const A&, const B&>> {};

// A vector becomes an array.
template <USLuaPushablePart T>
struct USLuaPusher<std::vector<T>> {
  static constexpr USLuaType kType =
      USLuaType::Compound(USLuaType::Form::Array, kUSLuaTypesOf<USLuaOne<T>>);
  static int Push(lua_State* L, const std::vector<T>& items) {
    USLuaReserveStack(L, 1);
    lua_createtable(L, static_cast<int>(items.size()), 0);
    int index = 0;
    for (const T& item : items) {
      USLuaPush(L, USLuaOne<const T&>{item});
      lua_rawseti(L, -2, ++index);
    }
    return 1;
  }
};

// Such as std::map and std::unordered_map.
template <class T>
concept USLuaMap = requires(T& map, typename T::key_type key) {
  map.try_emplace(key, std::declval<typename T::mapped_type>());
};

// Pops a key and a value into the table below them. It refuses a key that Lua cannot have.
TUFF_API void USLuaStoreEntry(lua_State* L);

template <USLuaMap T>
requires USLuaPushablePart<typename T::key_type> && USLuaPushablePart<typename T::mapped_type>
struct USLuaPusher<T> {
  using Key = USLuaOne<const typename T::key_type&>;
  using Item = USLuaOne<const typename T::mapped_type&>;
  static constexpr USLuaType kType =
      USLuaType::Compound(USLuaType::Form::Map, kUSLuaTypesOf<Key, Item>);
  static int Push(lua_State* L, const T& entries) {
    USLuaReserveStack(L, 1);
    lua_createtable(L, 0, static_cast<int>(entries.size()));
    for (const auto& [key, item] : entries) {
      USLuaPush(L, Key{key});
      USLuaPush(L, Item{item});
      USLuaStoreEntry(L);
    }
    return 1;
  }
};

// Pushes each item as a separate value.
template <class T>
struct USLuaSpread {
  std::vector<T> items;
};

template <USLuaPushablePart T>
struct USLuaPusher<USLuaSpread<T>> {
  static constexpr USLuaType kType = USLuaType::Compound(USLuaType::Form::Spread, kUSLuaTypesOf<T>);
  static int Push(lua_State* L, const USLuaSpread<T>& spread) {
    USLuaReserveStack(L, spread.items.size());
    int count = 0;
    for (const auto& item : spread.items) count += USLuaPush(L, item);
    return count;
  }
};

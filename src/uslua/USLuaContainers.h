#pragma once

#include "uslua/USLuaRef.h"
#include "uslua/USMessage.h"

// Parameters that are copies of Lua's tables: std::vector, std::map and std::unordered_map.

// A type that can be an item of one. A place on the stack cannot, nor can a reference.
template <class T>
concept USLuaItem = tuff::binder::IsParameter<T> && !std::derived_from<T, USLuaValue> &&
                    USLuaReader<T>::kType.kind != USLuaKind::Rest;

// An item that stays valid after the call.
template <class T>
concept USLuaKeepable =
    USLuaItem<T> && !std::is_pointer_v<T> && !std::is_same_v<T, std::string_view>;

template <>
struct USLuaReader<USLuaRef> {
  static constexpr USLuaParamType kType{USLuaKind::Any};
  static USLuaRef Get(lua_State* L, const USLuaArg& arg) {
    return arg.given ? USLuaRef(L, arg.index) : USLuaRef();
  }
};

namespace tuff::binder {

template <class T>
T ReadItem(lua_State* L, int index, const USLuaArg& table) {
  const USLuaArg item = ReadMeasured(L, index, 1, USLuaReader<T>::kType, table.kept);
  return USLuaReader<T>::Get(L, item);
}

}  // namespace tuff::binder

template <USLuaItem T>
struct USLuaReader<std::vector<T>> {
  static constexpr USLuaCompound kArray{USLuaCompound::Form::Array, tuff::binder::kParamTypes<T>};
  static constexpr USLuaParamType kType{.kind = USLuaKind::Compound, .compound = &kArray};

  static std::vector<T> Get(lua_State* L, const USLuaArg& arg) {
    const USLuaScope scope(L);
    const int count = arg.given ? static_cast<int>(lua_objlen(L, arg.index)) : 0;
    const int item = scope.GetTop() + 1;
    std::vector<T> items;
    items.reserve(static_cast<size_t>(count));
    for (int place = 1; place <= count; ++place, lua_pop(L, 1)) {
      lua_rawgeti(L, arg.index, place);
      items.push_back(tuff::binder::ReadItem<T>(L, item, arg));
    }
    return items;
  }
};

template <USLuaMap T>
requires USLuaItem<typename T::key_type> && USLuaItem<typename T::mapped_type>
struct USLuaReader<T> {
  using Key = typename T::key_type;
  using Item = typename T::mapped_type;
  static constexpr USLuaCompound kMap{USLuaCompound::Form::Map,
                                      tuff::binder::kParamTypes<Key, Item>};
  static constexpr USLuaParamType kType{.kind = USLuaKind::Compound, .compound = &kMap};

  static T Get(lua_State* L, const USLuaArg& arg) {
    const USLuaScope scope(L);
    const int key = scope.GetTop() + 1;
    T entries;
    for (lua_pushnil(L); arg.given && lua_next(L, arg.index) != 0; lua_pop(L, 1)) {
      const auto [entry, isNew] = entries.try_emplace(
          tuff::binder::ReadItem<Key>(L, key, arg), tuff::binder::ReadItem<Item>(L, key + 1, arg));
      if (!isNew)
        USRefuse<"argument.sameKey", "two keys of a table stand for the same, and one is {}">(
            scope.Describe(key));
    }
    return entries;
  }
};

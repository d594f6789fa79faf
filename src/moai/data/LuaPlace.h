#pragma once

#include <algorithm>
#include <cctype>

#include "uslua/uslua.h"

namespace tuff {

// A key as it is written after its table, for messages: `.name`, `["two words"]` or `[3]`.
inline std::string DescribeKey(const USLuaState& state, int index) {
  if (state.IsType(index, LUA_TNUMBER)) return fmt::format("[{}]", lua_tonumber(state, index));
  if (!state.IsType(index, LUA_TSTRING)) return fmt::format("[{}]", state.Describe(index));
  const auto key = state.GetValue<std::string_view>(index, {});
  const auto isInName = [](unsigned char c) { return c == '_' || std::isalnum(c) != 0; };
  const bool isName = !key.empty() && std::isdigit(key.front() & 0xFF) == 0 &&
                      std::all_of(key.begin(), key.end(), isInName);
  constexpr size_t kLongestShown = 60;
  return isName ? fmt::format(".{}", key.substr(0, kLongestShown))
                : fmt::format("[{:?}]", key.substr(0, kLongestShown));
}

// The place of a nested value, such as `data.items[3]`. `pushKey(level)` pushes each key in turn.
template <class PushKey>
std::string DescribePlace(const USLuaState& state, std::string root, size_t depth,
                          PushKey pushKey) {
  constexpr size_t kMostKeysShown = 12;
  for (size_t level = 0; level < std::min(depth, kMostKeysShown); ++level) {
    const USLuaScope scope(state);
    pushKey(level);
    root += DescribeKey(state, -1);
  }
  return root;
}

}  // namespace tuff

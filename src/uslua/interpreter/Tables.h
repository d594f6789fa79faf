#pragma once

#include <array>

#include "uslua/interpreter/Routines.h"

// The plain cases of indexing. None allocates, calls a script or raises an error; each returns
// false or null where the general routine has to decide.
namespace tuff::lua51 {

// One load, where working it out takes three instructions.
constexpr auto kNodeMasks = [] {
  std::array<uint32_t, 32> masks{};
  for (uint32_t log2 = 0; log2 < masks.size(); ++log2) masks[log2] = (1U << log2) - 1;
  return masks;
}();

// Null for a nil value too.
[[gnu::always_inline]] inline Value* FindField(const Table& table, const String* name) {
  Node* node = &table.nodes[name->hash & kNodeMasks[table.log2NodeCount]];
  while (node->key.as.string != name || node->key.type != LUA_TSTRING) [[unlikely]] {
      node = node->next;
      if (!node) return nullptr;
    }
  return node->value.type != LUA_TNIL ? &node->value : nullptr;
}

[[gnu::always_inline]] inline Value* FindOwn(const Value& object, const Value& key) {
  if (object.type != LUA_TTABLE) [[unlikely]]
    return nullptr;
  const Table& table = *object.as.table;
  if (key.type == LUA_TSTRING) [[likely]]
    return FindField(table, key.as.string);
  if (key.type != LUA_TNUMBER || !(key.as.number >= 1 && key.as.number <= table.arraySize))
    return nullptr;
  const int index = static_cast<int>(key.as.number);
  Value* item = &table.array[index - 1];
  return index == key.as.number && item->type != LUA_TNIL ? item : nullptr;
}

inline const Table* MetatableOf(const Value& object) {
  if (object.type == LUA_TTABLE) return object.as.table->metatable;
  return object.type == LUA_TUSERDATA ? object.as.userdata->metatable : nullptr;
}

// For a key that FindOwn did not find.
[[gnu::always_inline]] inline bool GetInherited(const State& L, const Value& object,
                                                const Value& key, Value& result) {
  // A longer chain of `__index` tables may be a loop, which Lua reports.
  constexpr int kLongestChain = 8;
  const Value* holder = &object;
  for (int depth = 0; key.type == LUA_TSTRING && depth < kLongestChain; ++depth) {
    const Table* metatable = MetatableOf(*holder);
    const Value* parent = metatable ? FindField(*metatable, L.globals->indexEvent) : nullptr;
    if (!parent && holder->type == LUA_TTABLE) {
      result.type = LUA_TNIL;
      return true;
    }
    if (!parent || parent->type != LUA_TTABLE) break;
    if (const Value* found = FindField(*parent->as.table, key.as.string)) {
      result.Assign(*found);
      return true;
    }
    holder = parent;
  }
  return false;
}

// Whether the collector has finished with the holder, and would miss the value.
inline bool HidesFromCollector(const Collectable& holder, const Value& value) {
  return value.type >= LUA_TSTRING && holder.IsDoneWith() && value.as.collectable->IsUnvisited();
}

// A new key may be a metamethod, or need room.
[[gnu::always_inline]] inline bool SetExisting(State& L, const Value& object, const Value& key,
                                               const Value& value) {
  Value* found = FindOwn(object, key);
  if (!found) return false;
  found->Assign(value);
  if (HidesFromCollector(*object.as.table, value)) [[unlikely]]
    luaC_barrierback(&L, object.as.table);
  return true;
}

}  // namespace tuff::lua51

#pragma once

#include <array>
#include <bit>

#include "uslua/interpreter/Operation.h"
#include "uslua/interpreter/Routines.h"

// The plain cases of indexing. None allocates, calls a script or raises an error; each returns
// false or null where the general routine has to decide.
namespace tuff::lua51 {

// GCC loses [[likely]] on the way through inlined conditions, and a jump taken costs several
// cycles.
[[gnu::always_inline]] inline bool Usually(bool condition) {
  return __builtin_expect(static_cast<long>(condition), 1) != 0;
}

constexpr Value kNil{{}, LUA_TNIL};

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

// In the table's array.
[[gnu::always_inline]] inline Value* FindItem(const Table& table, double key) {
  // Adding this leaves a whole number in the low bits, and anything else far from them or rounded.
  constexpr double kShift = 0x1p52;
  const double shifted = key + kShift;
  const uint64_t index = std::bit_cast<uint64_t>(shifted) - std::bit_cast<uint64_t>(kShift + 1);
  const bool isThere = Usually(index < static_cast<uint32_t>(table.arraySize)) &&
                       Usually(shifted - kShift == key) &&
                       Usually(table.array[index].type != LUA_TNIL);
  return isThere ? &table.array[index] : nullptr;
}

[[gnu::always_inline]] inline Value* FindOwn(const Value& object, const Value& key) {
  if (!Usually(object.type == LUA_TTABLE)) return nullptr;
  if (key.type == LUA_TNUMBER) return FindItem(*object.as.table, key.as.number);
  return key.type == LUA_TSTRING ? FindField(*object.as.table, key.as.string) : nullptr;
}

inline const Table* MetatableOf(const Value& object) {
  if (object.type == LUA_TTABLE) return object.as.table->metatable;
  return object.type == LUA_TUSERDATA ? object.as.userdata->metatable : nullptr;
}

// The metatable's `__index`, or null.
[[gnu::always_inline]] inline const Value* ParentOf(const State& L, const Value& object) {
  const Table* metatable = MetatableOf(object);
  return metatable ? FindField(*metatable, L.globals->indexEvent) : nullptr;
}

// For a name that the object itself lacks. `find` looks for it in one table.
template <class Find>
[[gnu::always_inline]] inline const Value* FindInherited(const State& L, const Value& object,
                                                         Find find) {
  // A longer chain of `__index` tables may be a loop, which Lua reports.
  constexpr int kLongestChain = 8;
  const Value* holder = &object;
  for (int depth = 0; depth < kLongestChain; ++depth) {
    const Value* parent = ParentOf(L, *holder);
    if (!parent && holder->type == LUA_TTABLE) return &kNil;
    if (!parent || parent->type != LUA_TTABLE) break;
    if (const Value* found = find(*parent->as.table)) return found;
    holder = parent;
  }
  return nullptr;
}

// Tables that were filled alike have a name in the same place, so an operation first looks where
// it last found its name.
[[gnu::always_inline]] inline Node* FindRememberedNode(const Table& table, const Operation& site) {
  if (!Usually(table.log2NodeCount >= site.log2NodesNeeded)) return nullptr;
  Node& node = *reinterpret_cast<Node*>(reinterpret_cast<std::byte*>(table.nodes) +
                                        site.c * Operation::kPlaceUnit);
  const bool isThere =
      Usually(node.key.as.string == site.name) && Usually(node.key.type == LUA_TSTRING);
  return isThere ? &node : nullptr;
}

[[gnu::always_inline]] inline Value* FindRemembered(const Table& table, const Operation& site) {
  Node* node = FindRememberedNode(table, site);
  return Usually(node != nullptr) && Usually(node->value.type != LUA_TNIL) ? &node->value : nullptr;
}

// Most methods are found one step up.
[[gnu::always_inline]] inline const Value* FindRememberedMethod(const State& L, const Value& object,
                                                                const Operation& site) {
  if (object.type == LUA_TTABLE) {
    if (const Value* own = FindField(*object.as.table, site.name)) return own;
  }
  const Value* parent = ParentOf(L, object);
  if (!Usually(parent != nullptr) || !Usually(parent->type == LUA_TTABLE)) return nullptr;
  return FindRemembered(*parent->as.table, site);
}

[[gnu::always_inline]] inline Value* FindOwnAndRemember(const Table& table, Operation& site) {
  Value* found = FindField(table, site.name);
  if (!found) return nullptr;
  const auto index = static_cast<size_t>(reinterpret_cast<Node*>(found) - table.nodes);
  const size_t place = index * (sizeof(Node) / Operation::kPlaceUnit);
  if (place <= UINT16_MAX) {
    site.c = static_cast<uint16_t>(place);
    site.log2NodesNeeded = static_cast<uint8_t>(std::bit_width(index));
  }
  return found;
}

[[gnu::noinline]] inline const Value* FindAndRemember(const State& L, const Value& object,
                                                      Operation& site) {
  const auto find = [&](const Table& table) { return FindOwnAndRemember(table, site); };
  const Value* own = object.type == LUA_TTABLE ? find(*object.as.table) : nullptr;
  return own ? own : FindInherited(L, object, find);
}

// Whether the collector has finished with the holder, and would miss the value.
inline bool HidesFromCollector(const Collectable& holder, const Value& value) {
  return !Usually(value.type < LUA_TSTRING) && holder.IsDoneWith() &&
         value.as.collectable->IsUnvisited();
}

[[gnu::always_inline]] inline void Overwrite(State& L, Table& table, Value& slot,
                                             const Value& value) {
  slot.Assign(value);
  if (HidesFromCollector(table, value)) [[unlikely]]
    luaC_barrierback(&L, &table);
}

// A new key may be a metamethod, or need room.
[[gnu::always_inline]] inline bool SetExisting(State& L, const Value& object, const Value& key,
                                               const Value& value) {
  Value* found = FindOwn(object, key);
  if (found) Overwrite(L, *object.as.table, *found, value);
  return found != nullptr;
}

}  // namespace tuff::lua51

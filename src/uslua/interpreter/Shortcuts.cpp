// Lua's loop calls a general routine for every `a.b`, `a[i]` and `a < b`, and most of such a call
// is set-up that only metamethods and errors need. These take the routines' places, answer the
// plain cases, and pass the rest on. They neither allocate nor raise errors.
#include "uslua/Lua51Layout.h"

using tuff::lua51::Node;
using tuff::lua51::State;
using tuff::lua51::String;
using tuff::lua51::Table;
using tuff::lua51::Value;

// Lua's own routines, as CMakeLists.txt renames them.
extern "C" {
void general_luaV_gettable(State* L, const Value* object, const Value* key, Value* result);
void general_luaV_settable(State* L, const Value* object, const Value* key, const Value* value);
int general_luaV_lessthan(State* L, const Value* left, const Value* right);
}

namespace {

// A longer chain of `__index` tables may be a loop, which Lua reports.
constexpr int kLongestChain = 8;

// Null for a nil value too.
inline Value* FindField(const Table& table, const String* name) {
  Node* node = &table.nodes[name->hash & ((1U << table.log2NodeCount) - 1)];
  while (node->key.type != LUA_TSTRING || node->key.as.string != name) {
    node = node->next;
    if (!node) return nullptr;
  }
  return node->value.type != LUA_TNIL ? &node->value : nullptr;
}

inline Value* FindOwn(const Value& object, const Value& key) {
  if (object.type != LUA_TTABLE) return nullptr;
  const Table& table = *object.as.table;
  if (key.type == LUA_TSTRING) [[likely]] {
    return FindField(table, key.as.string);
  }
  if (key.type != LUA_TNUMBER || !(key.as.number >= 1 && key.as.number <= table.arraySize)) {
    return nullptr;
  }
  const int index = static_cast<int>(key.as.number);
  Value* item = &table.array[index - 1];
  return index == key.as.number && item->type != LUA_TNIL ? item : nullptr;
}

inline const Table* MetatableOf(const Value& object) {
  if (object.type == LUA_TTABLE) return object.as.table->metatable;
  return object.type == LUA_TUSERDATA ? object.as.userdata->metatable : nullptr;
}

// For a key that FindOwn did not find.
[[gnu::noinline]] void GetInherited(State* L, const Value* object, const Value* key,
                                    Value* result) {
  const Value* holder = object;
  for (int depth = 0; key->type == LUA_TSTRING && depth < kLongestChain; ++depth) {
    const Table* metatable = MetatableOf(*holder);
    const Value* parent = metatable ? FindField(*metatable, L->globals->indexEvent) : nullptr;
    if (!parent && holder->type == LUA_TTABLE) {
      result->type = LUA_TNIL;
      return;
    }
    if (!parent || parent->type != LUA_TTABLE) break;
    if (const Value* found = FindField(*parent->as.table, key->as.string)) {
      return result->Assign(*found);
    }
    holder = parent;
  }
  general_luaV_gettable(L, object, key, result);
}

}  // namespace

#pragma GCC visibility push(hidden)
extern "C" {

void luaV_gettable(State* L, const Value* object, const Value* key, Value* result) {
  if (const Value* found = FindOwn(*object, *key)) [[likely]] {
    return result->Assign(*found);
  }
  GetInherited(L, object, key, result);
}

// The collector must hear of a string, table or function that is stored, and a new key may be a
// metamethod.
void luaV_settable(State* L, const Value* object, const Value* key, const Value* value) {
  if (Value* found = value->type < LUA_TSTRING ? FindOwn(*object, *key) : nullptr) {
    return found->Assign(*value);
  }
  general_luaV_settable(L, object, key, value);
}

int luaV_lessthan(State* L, const Value* left, const Value* right) {
  if (left->type == LUA_TNUMBER && right->type == LUA_TNUMBER) [[likely]] {
    return static_cast<int>(left->as.number < right->as.number);
  }
  return general_luaV_lessthan(L, left, right);
}

}  // extern "C"
#pragma GCC visibility pop

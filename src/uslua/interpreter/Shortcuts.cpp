// Lua calls a general routine for every `a.b`, `a[i]` and `a < b`, and most of such a call is
// set-up that only metamethods and errors need. These take the routines' places, answer the plain
// cases, and pass the rest on.
#include "uslua/interpreter/Tables.h"

namespace tuff::lua51 {

void luaV_gettable(State* L, const Value* object, const Value* key, Value* result) {
  const Value* found = FindOwn(*object, *key);
  if (!found && key->type == LUA_TSTRING) {
    found = FindInherited(*L, *object,
                          [&](const Table& table) { return FindField(table, key->as.string); });
  }
  if (found) return result->Assign(*found);
  general_luaV_gettable(L, object, key, result);
}

void luaV_settable(State* L, const Value* object, const Value* key, const Value* value) {
  if (!SetExisting(*L, *object, *key, *value)) general_luaV_settable(L, object, key, value);
}

int luaV_lessthan(State* L, const Value* left, const Value* right) {
  if (left->type == LUA_TNUMBER && right->type == LUA_TNUMBER) [[likely]] {
    return static_cast<int>(left->as.number < right->as.number);
  }
  return general_luaV_lessthan(L, left, right);
}

}  // namespace tuff::lua51

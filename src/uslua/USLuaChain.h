#pragma once

#include <lua.hpp>

class USLuaClass;

// The chain from a handle to its methods: handle, ref table (its metatable), instance table (the
// script's fields), member table.
//
// Most objects never get a field, so a handle starts with a metatable that its class shares, and
// the two tables of its own are made when a script first could tell: at the first write, or on
// asking for them, for which `getmetatable` is wrapped. That halves an object's memory and its
// method look-ups.
//
// In a class that has properties, __index and __newindex are functions that try those first. The
// instance table is then found only as the ref table's metatable.
namespace tuff::chain {

// Wraps `getmetatable`, and loads what properties need.
void Open(lua_State* L);

// Both indices are positive.
void CopyEntries(lua_State* L, int from, int to);

// Pushes the metatable that new handles of a class share, and then the function that gives one of
// them tables of its own.
void MakeSharedMetatable(lua_State* L, const USLuaClass& luaClass);
// Once scripts can reach a member table, they may replace its __index. This makes the shared
// metatable go through an empty table from then on, as a handle's own would.
void ExposeMemberTable(lua_State* L, const USLuaClass& luaClass);

// Pushes the ref table of the handle at `index`, making it if need be.
void PushRefTable(lua_State* L, int index);
// Pushes the ref table for a script, which may then change it. The index is positive.
void PushExposedRefTable(lua_State* L, int index);
// Pops a table, and makes it the instance table of the handle at `index`, which is positive.
void SetInstanceTable(lua_State* L, int index);
// Pushes whatever stands for the instance table of the handle at `index`.
void PushInstanceTable(lua_State* L, int index);

}  // namespace tuff::chain

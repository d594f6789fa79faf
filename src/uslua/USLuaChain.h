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
namespace tuff::chain {

void WrapGetMetatable(lua_State* L);

// Pushes the metatable that new handles of a class share. It leads straight to the table at
// `memberTable`.
void PushSharedMetatable(lua_State* L, int memberTable);
// Once scripts can reach a member table, they may replace its __index. This makes the shared
// metatable go through an empty table from then on, as a handle's own would.
void ExposeMemberTable(lua_State* L, const USLuaClass& luaClass);

// Pushes the ref table of the handle at `index`, making it if need be.
void PushRefTable(lua_State* L, int index);
// Pushes the ref table for a script, which may then change it. The index is positive.
void PushExposedRefTable(lua_State* L, int index);
// Pops a table, and makes it the instance table of the ref table below it.
void SetInstanceTable(lua_State* L);

}  // namespace tuff::chain

#pragma once

#include "uslua/Lua51Layout.h"

// The static library's private routines, under their own names or as CMakeLists.txt renames them.
#pragma GCC visibility push(hidden)
namespace tuff::lua51 {
extern "C" {

void general_luaV_execute(State* L, int depth);
void general_luaV_gettable(State* L, const Value* object, const Value* key, Value* result);
void general_luaV_settable(State* L, const Value* object, const Value* key, const Value* value);
int general_luaV_lessthan(State* L, const Value* left, const Value* right);

// Ours.
void collector_luaD_call(State* L, Value* function, int wantedResults);
Prototype* luaF_newproto(State* L);
void luaF_freeproto(State* L, Prototype* prototype);
void luaV_execute(State* L, int depth);
void luaV_gettable(State* L, const Value* object, const Value* key, Value* result);
void luaV_settable(State* L, const Value* object, const Value* key, const Value* value);
int luaV_lessthan(State* L, const Value* left, const Value* right);

void luaC_barrierback(State* L, Table* table);
void luaC_barrierf(State* L, Collectable* holder, Collectable* held);
void luaC_link(State* L, Collectable* object, uint8_t type);
void luaC_step(State* L);
void luaD_call(State* L, Value* function, int wantedResults);
int luaD_poscall(State* L, Value* firstResult);
int luaD_precall(State* L, Value* function, int wantedResults);
void luaF_close(State* L, Value* firstSlot);
Upvalue* luaF_findupval(State* L, Value* slot);
Closure* luaF_newLclosure(State* L, int upvalueCount, Table* environment);
int luaH_getn(Table* table);
Table* luaH_new(State* L, int arraySize, int nodeCount);
void luaH_resizearray(State* L, Table* table, int arraySize);
void* luaM_realloc_(State* L, void* block, size_t oldSize, size_t newSize);
int luaO_fb2int(int packedSize);
const Value* luaT_gettmbyobj(State* L, const Value* object, int event);
void luaV_concat(State* L, int count, int lastRegister);
int luaV_equalval(State* L, const Value* left, const Value* right);
}
}  // namespace tuff::lua51
#pragma GCC visibility pop

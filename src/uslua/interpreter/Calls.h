#pragma once

#include "uslua/interpreter/Tables.h"

// The plain cases of starting and ending a call. The caller's place must be in L.nextInstruction.
namespace tuff::lua51 {

// The first three are as luaD_precall numbers them.
enum class Called { Lua, CInGeneral, CThatYielded, CWithNoHook };

// A signal or another thread may set one, so a loop asks in each round.
inline bool HasHook(const State& L) {
  return *static_cast<const volatile uint8_t*>(&L.hookMask) != 0;
}

inline bool HasRoom(const State& L, ptrdiff_t slots) { return L.top + slots < L.lastSlot; }

inline void PushFrame(State& L, Value* function, Value* top, int wanted) {
  L.frame->nextInstruction = L.nextInstruction;
  CallFrame& frame = *++L.frame;
  frame.function = function;
  frame.base = L.base = function + 1;
  frame.top = top;
  frame.wantedResults = wanted;
}

// Goes back to the caller, with the values from `result` to the top as the results. A C caller
// finds them at the top; a Lua caller that knows their number gets its own top back.
inline void PopFrame(State& L, const Value* result, int wanted, bool callerIsLua = true) {
  const CallFrame& ended = *L.frame--;
  L.base = L.frame->base;
  L.nextInstruction = L.frame->nextInstruction;
  const Value* const end = L.top;
  Value* target = ended.function;
  for (ptrdiff_t left = wanted == LUA_MULTRET ? end - result : wanted; left > 0; --left)
    (target++)->AssignByParts(result < end ? *result++ : kNil);
  L.top = callerIsLua && wanted != LUA_MULTRET ? L.frame->top : target;
}

inline void StartLuaCall(State& L, Value* function, const Prototype& callee, int wanted) {
  Value* const top = function + 1 + callee.registerCount;
  Value* const endOfParameters = function + 1 + callee.parameterCount;
  for (Value* slot = L.top < endOfParameters ? L.top : endOfParameters; slot < top; ++slot)
    slot->type = LUA_TNIL;
  PushFrame(L, function, top, wanted);
  L.frame->tailCalls = 0;
  L.nextInstruction = callee.code;
  L.top = top;
}

// The arguments reach to the top. A C function has returned when this does.
inline Called StartCall(State& L, Value* function, int wanted) {
  if (function->type == LUA_TFUNCTION && L.frame != L.lastFrame) [[likely]] {
    const Closure& callee = *function->as.closure;
    if (callee.isC && HasRoom(L, LUA_MINSTACK)) {
      PushFrame(L, function, L.top + LUA_MINSTACK, wanted);
      const int count = callee.function(reinterpret_cast<lua_State*>(&L));
      if (count < 0) [[unlikely]]
        return Called::CThatYielded;
      if (HasHook(L)) [[unlikely]] {
        if (luaD_poscall(&L, L.top - count) != 0) L.top = L.frame->top;
        return Called::CInGeneral;
      }
      PopFrame(L, L.top - count, wanted);
      return Called::CWithNoHook;
    }
    if (!callee.isC && callee.prototype->varargFlags == 0 &&
        HasRoom(L, callee.prototype->registerCount)) {
      StartLuaCall(L, function, *callee.prototype, wanted);
      return Called::Lua;
    }
  }
  const auto called = static_cast<Called>(luaD_precall(&L, function, wanted));
  if (called == Called::CInGeneral && wanted != LUA_MULTRET) L.top = L.frame->top;
  return called;
}

// Makes the Lua call that has just been started take its caller's frame.
inline void ReplaceCaller(State& L) {
  const CallFrame& callee = *L.frame--;
  CallFrame& frame = *L.frame;
  if (L.openUpvalues) luaF_close(&L, frame.base);
  const ptrdiff_t distance = callee.function - frame.function;
  for (Value* slot = callee.function; slot < L.top; ++slot) slot[-distance].Assign(*slot);
  L.base = frame.base = callee.base - distance;
  frame.top = L.top -= distance;
  frame.nextInstruction = L.nextInstruction;
  ++frame.tailCalls;
}

}  // namespace tuff::lua51

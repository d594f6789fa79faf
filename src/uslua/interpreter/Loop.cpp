// A loop in front of Lua's own, on the same bytecode and the same state. It is faster because each
// instruction jumps straight to the next, and plain indexing and calls are inlined. What is rare it
// does not do at all: at arithmetic or ordering that is not on numbers, a tail call or a hook,
// Lua's loop runs the rest of that one call.
#include <functional>

#include "uslua/interpreter/Activation.h"

namespace tuff::lua51 {

// NOLINTBEGIN(*-avoid-goto, readability-function-*): one jump for each instruction is the point
// clang-format off
#define NEXT goto* handlers[now.Fetch()]
#define NEXT_IF(done) if (done) [[likely]] NEXT; goto handOver
#define NEXT_UNLESS_HOOKED if (!now.HasHook()) [[likely]] NEXT; now.Suspend(); goto finishInGeneral
#define NEXT_AFTER_BRANCH(jumped) if (!(jumped)) NEXT; NEXT_UNLESS_HOOKED

// `depth` counts the calls of Lua functions that are to return before this does.
[[gnu::flatten]] void luaV_execute(State* L, int depth) {
  // By opcode.
  static const void* const kHandlers[] = {
      &&move, &&loadConstant, &&loadBoolean, &&loadNil, &&getUpvalue, &&getGlobal, &&getTable,
      &&setGlobal, &&setUpvalue, &&setTable, &&newTable, &&getMethod, &&add, &&subtract, &&multiply,
      &&divide, &&modulo, &&power, &&negate, &&logicalNot, &&length, &&concatenate, &&jump, &&equal,
      &&less, &&lessOrEqual, &&test, &&testAndSet, &&call, &&handOver, &&leave, &&count,
      &&prepareCount, &&iterate, &&setList, &&closeUpvalues, &&makeClosure, &&getVarargs};
  const void* const* handlers = kHandlers;
  asm("" : "+r"(handlers));  // Or the address is worked out anew for every jump.
  Activation now(*L);
  bool hasFixedResults = false;

enter:         now.Enter(); NEXT_UNLESS_HOOKED;

move:          now.Move(); NEXT;
loadConstant:  now.LoadConstant(); NEXT;
loadBoolean:   now.LoadBoolean(); NEXT;
loadNil:       now.LoadNil(); NEXT;
getUpvalue:    now.GetUpvalue(); NEXT;
setUpvalue:    now.SetUpvalue(); NEXT;
getGlobal:     now.GetGlobal(); NEXT;
setGlobal:     now.SetGlobal(); NEXT;
getTable:      now.GetTable(); NEXT;
setTable:      now.SetTable(); NEXT;
getMethod:     now.GetMethod(); NEXT;
newTable:      now.NewTable(); NEXT;
setList:       NEXT_IF(now.SetList());

add:           NEXT_IF(now.Compute(std::plus()));
subtract:      NEXT_IF(now.Compute(std::minus()));
multiply:      NEXT_IF(now.Compute(std::multiplies()));
divide:        NEXT_IF(now.Compute(std::divides()));
modulo:        NEXT_IF(now.Compute([](double a, double b) { return a - std::floor(a / b) * b; }));
power:         NEXT_IF(now.Compute([](double a, double b) { return std::pow(a, b); }));
negate:        NEXT_IF(now.Negate());
logicalNot:    now.Not(); NEXT;
length:        NEXT_IF(now.GetLength());
concatenate:   now.Concatenate(); NEXT;

// Any of these can close a loop.
jump:          now.Jump(); NEXT_UNLESS_HOOKED;
equal:         NEXT_AFTER_BRANCH(now.BranchIfEqual());
less:          if (!now.ComparesNumbers()) [[unlikely]] goto handOver;
               NEXT_AFTER_BRANCH(now.BranchIfOrdered(std::less()));
lessOrEqual:   if (!now.ComparesNumbers()) [[unlikely]] goto handOver;
               NEXT_AFTER_BRANCH(now.BranchIfOrdered(std::less_equal()));
test:          NEXT_AFTER_BRANCH(now.Test());
testAndSet:    NEXT_AFTER_BRANCH(now.TestAndSet());
count:         now.Count(); NEXT_UNLESS_HOOKED;
iterate:       now.Iterate(); NEXT_UNLESS_HOOKED;
prepareCount:  NEXT_IF(now.PrepareCount());

closeUpvalues: now.CloseUpvalues(); NEXT;
makeClosure:   now.MakeClosure(); NEXT;
getVarargs:    NEXT_IF(now.GetVarargs());
  // clang-format on

call:
  switch (now.Call()) {
    case Activation::Called::C:
      NEXT_UNLESS_HOOKED;
    case Activation::Called::Lua:
      ++depth;
      goto enter;
    case Activation::Called::CThatYielded:
      return;
  }

leave:
  hasFixedResults = now.Return();
  goto resumeCaller;

handOver:
  now.Unfetch();
finishInGeneral:
  hasFixedResults = L->frame->wantedResults != LUA_MULTRET;
  general_luaV_execute(L, 1);
  if (L->status == LUA_YIELD) return;

resumeCaller:
  if (--depth == 0) return;
  if (hasFixedResults) L->top = L->frame->top;
  goto enter;
}
// NOLINTEND(*-avoid-goto, readability-function-*)

}  // namespace tuff::lua51

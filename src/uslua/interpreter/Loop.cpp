// A loop in front of Lua's own, on the same state. It is faster because instructions are decoded
// once, each jumps straight to the next, and plain indexing and calls are inlined. What is rare it
// does not do at all: at a hook, arithmetic on strings or `<=` on anything but numbers, Lua's loop
// runs the rest of that one call.
#include <functional>

#include "uslua/interpreter/Activation.h"

namespace tuff::lua51 {

// NOLINTBEGIN(*-avoid-goto, *-macro-parentheses, readability-function-*): one jump for each
// operation is the point
// clang-format off
#define LABELS(name) &&name, &&FieldThen##name, &&TwoFieldsThen##name,
#define OR_GO(done, label) if (Usually(done)) {} else { goto label; }
#define RUN goto* handlers[now.GetEntry()]
#define RUN_UNLESS_HOOKED OR_GO(!HasHook(*L), HandOver); RUN
#define READ_FIELD OR_GO(now.GetRememberedField(), GetField); now.Advance()
#define ON(name) TwoFieldsThen##name: READ_FIELD; FieldThen##name: READ_FIELD; name:
#define NEXT now.Advance(); RUN
#define NEXT_IF(done) OR_GO(done, HandOver); NEXT
// Any jump or call can close a loop.
#define JUMP now.Jump(); RUN_UNLESS_HOOKED
#define BRANCH(test) if (test) { now.Advance(); JUMP; } now.Advance(); NEXT
#define COMPUTE(left, right, function)                                     \
  OR_GO((now.Compute<From::left, From::right>(function)), ComputeByMetamethod); NEXT
#define ORDER(left, right, order, otherwise)                               \
  OR_GO((now.HasNumbers<From::left, From::right>()), otherwise);           \
  BRANCH((now.TestNumbers<From::left, From::right>(order)))
#define TAKE(number) double number = 0; OR_GO(now.TakeNumberField(number), GetField)
#define ORDER_FIELD(test) { TAKE(f); const double n = now.GetConstantNumber(); BRANCH(now.IsExpected(test)); }
#define COMPUTE_FIELDS(result) { TAKE(f); TAKE(g); now.SetNumber(result); NEXT; }
#define CALL(wanted, forLua)                                               \
  switch (now.Call(wanted)) {                                              \
    case Called::CWithNoHook: NEXT;                                        \
    case Called::CInGeneral: now.Advance(); RUN_UNLESS_HOOKED;             \
    case Called::Lua: forLua; now.Enter(); RUN_UNLESS_HOOKED;              \
    case Called::CThatYielded: return;                                     \
  }

// `depth` counts the calls of Lua functions that are to return before this does.
[[gnu::flatten]] void luaV_execute(State* L, int depth) {
  static const void* const kHandlers[] = {TUFF_LUA_OPCODES(LABELS)};
  const void* const* handlers = kHandlers;
  asm("" : "+r"(handlers));  // Or the address is worked out anew for every jump.
  const auto modulo = [](double a, double b) { return a - std::floor(a / b) * b; };
  const auto power = [](double a, double b) { return std::pow(a, b); };
  Activation now(*L);
  now.Enter();
  RUN_UNLESS_HOOKED;

ON(Move)                now.Move(); NEXT;
ON(LoadConstant)        now.LoadConstant(); NEXT;
ON(LoadBoolean)         now.LoadBoolean(); NEXT;
ON(LoadNil)             now.LoadNil(); NEXT;
ON(GetUpvalue)          now.GetUpvalue(); NEXT;
ON(SetUpvalue)          now.SetUpvalue(); NEXT;
ON(GetGlobal)           now.GetGlobal(); NEXT;
ON(SetGlobal)           now.SetGlobal(); NEXT;
ON(GetTable)            now.GetTable(); NEXT;
ON(GetItem)             now.GetItem(); NEXT;
ON(GetField)            now.GetField(); NEXT;
ON(GetMethod)           now.GetMethod(); NEXT;
ON(GetAnyMethod)        now.GetAnyMethod(); NEXT;
ON(SetTable)            now.SetTable(); NEXT;
ON(SetField)            now.SetField(); NEXT;
ON(SetFieldToConstant)  now.SetFieldToConstant(); NEXT;
ON(NewTable)            now.NewTable(); NEXT;
ON(SetList)             NEXT_IF(now.SetList());

ON(AddRR)               COMPUTE(Register, Register, std::plus());
ON(AddRN)               COMPUTE(Register, Number, std::plus());
ON(AddNR)               COMPUTE(Number, Register, std::plus());
ON(SubtractRR)          COMPUTE(Register, Register, std::minus());
ON(SubtractRN)          COMPUTE(Register, Number, std::minus());
ON(SubtractNR)          COMPUTE(Number, Register, std::minus());
ON(MultiplyRR)          COMPUTE(Register, Register, std::multiplies());
ON(MultiplyRN)          COMPUTE(Register, Number, std::multiplies());
ON(MultiplyNR)          COMPUTE(Number, Register, std::multiplies());
ON(DivideRR)            COMPUTE(Register, Register, std::divides());
ON(DivideRN)            COMPUTE(Register, Number, std::divides());
ON(DivideNR)            COMPUTE(Number, Register, std::divides());
ON(AddFF)               COMPUTE_FIELDS(f + g)
ON(SubtractFF)          COMPUTE_FIELDS(f - g)
ON(MultiplyFF)          COMPUTE_FIELDS(f * g)
ON(DivideFF)            COMPUTE_FIELDS(f / g)
ON(Modulo)              COMPUTE(Either, Either, modulo);
ON(Power)               COMPUTE(Either, Either, power);
ON(Negate)              OR_GO(now.Negate(), ComputeByMetamethod); NEXT;
ON(ComputeByMetamethod) NEXT_IF(now.ComputeByMetamethod());
ON(Not)                 now.Not(); NEXT;
ON(Length)              NEXT_IF(now.GetLength());
ON(Concatenate)         now.Concatenate(); NEXT;

ON(Jump)                JUMP;
ON(Equal)               BRANCH(now.TestEqual());
ON(Test)                BRANCH(now.Test());
ON(TestAndSet)          BRANCH(now.TestAndSet());
ON(LessRR)              ORDER(Register, Register, std::less(), Less);
ON(LessRN)              ORDER(Register, Number, std::less(), Less);
ON(LessNR)              ORDER(Number, Register, std::less(), Less);
ON(Less)                BRANCH(now.TestLess());
ON(AtMostRR)            ORDER(Register, Register, std::less_equal(), HandOver);
ON(AtMostRN)            ORDER(Register, Number, std::less_equal(), HandOver);
ON(AtMostNR)            ORDER(Number, Register, std::less_equal(), HandOver);
ON(LessFN)              ORDER_FIELD(f < n)
ON(LessNF)              ORDER_FIELD(n < f)
ON(AtMostFN)            ORDER_FIELD(f <= n)
ON(AtMostNF)            ORDER_FIELD(n <= f)
ON(PrepareCount)        OR_GO(now.PrepareCount(), HandOver); JUMP;
ON(Count)               if (now.Count()) [[likely]] { JUMP; } NEXT;
ON(Iterate)             BRANCH(now.Iterate());

ON(CloseUpvalues)       now.CloseUpvalues(); NEXT;
ON(MakeClosure)         now.MakeClosure(); NEXT;
ON(GetVarargs)          NEXT_IF(now.GetVarargs());

ON(Call)                CALL(now.GetWantedResults(), ++depth)
ON(CallForNothing)      CALL(0, ++depth)
ON(CallForOne)          CALL(1, ++depth)
ON(TailCall)            CALL(LUA_MULTRET, ReplaceCaller(*L))

ON(Return)
  OR_GO(!HasHook(*L), HandOver);
  now.Return(depth > 1);
  if (--depth == 0) return;
  now.Enter();
  RUN;

ON(HandOver)
  now.HandOver();
  const bool hasFixedResults = L->frame->wantedResults != LUA_MULTRET;
  general_luaV_execute(L, 1);
  if (L->status == LUA_YIELD || --depth == 0) return;
  if (hasFixedResults) L->top = L->frame->top;
  now.Enter();
  RUN_UNLESS_HOOKED;
}
// clang-format on
// NOLINTEND(*-avoid-goto, *-macro-parentheses, readability-function-*)

}  // namespace tuff::lua51

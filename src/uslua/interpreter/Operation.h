#pragma once

#include "uslua/Lua51Layout.h"

namespace tuff::lua51 {

// Lua's instructions, with the common forms of some told apart. In a suffix, R is an operand in a
// register, N a constant number, and F a field: such an operation stands in for the reading of the
// field, and does the one that follows too.
// clang-format off
#define TUFF_LUA_OPCODES(EACH)                                                                     \
  EACH(Move) EACH(LoadConstant) EACH(LoadBoolean) EACH(LoadNil)                                    \
  EACH(GetUpvalue) EACH(SetUpvalue) EACH(GetGlobal) EACH(SetGlobal)                                \
  EACH(GetTable) EACH(GetItem) EACH(GetField) EACH(GetMethod) EACH(GetAnyMethod)                   \
  EACH(SetTable) EACH(SetField) EACH(SetFieldToConstant) EACH(NewTable) EACH(SetList)              \
  EACH(AddRR) EACH(AddRN) EACH(AddNR) EACH(SubtractRR) EACH(SubtractRN) EACH(SubtractNR)           \
  EACH(MultiplyRR) EACH(MultiplyRN) EACH(MultiplyNR) EACH(DivideRR) EACH(DivideRN) EACH(DivideNR)  \
  EACH(Modulo) EACH(Power) EACH(Negate) EACH(ComputeByMetamethod)                                  \
  EACH(Not) EACH(Length) EACH(Concatenate)                                                         \
  EACH(Jump) EACH(Equal) EACH(Test) EACH(TestAndSet)                                               \
  EACH(LessRR) EACH(LessRN) EACH(LessNR) EACH(Less)                                                \
  EACH(AtMostRR) EACH(AtMostRN) EACH(AtMostNR)                                                     \
  EACH(LessFN) EACH(LessNF) EACH(AtMostFN) EACH(AtMostNF)                                          \
  EACH(AddFF) EACH(SubtractFF) EACH(MultiplyFF) EACH(DivideFF)                                     \
  EACH(PrepareCount) EACH(Count) EACH(Iterate)                                                     \
  EACH(Call) EACH(CallForNothing) EACH(CallForOne) EACH(TailCall) EACH(Return)                     \
  EACH(CloseUpvalues) EACH(MakeClosure) EACH(GetVarargs) EACH(HandOver)
// clang-format on

enum class Opcode : uint8_t {
#define TUFF_LUA_ENUMERATE(name) name,
  TUFF_LUA_OPCODES(TUFF_LUA_ENUMERATE)
#undef TUFF_LUA_ENUMERATE
};

// Reading a field is the commonest operation, and going from one handler to the next costs about as
// much. So each opcode has entries that first do none, one or two such reads, which precede it.
constexpr int kEntriesPerOpcode = 3;
constexpr uint8_t EntryOf(Opcode opcode) {
  return static_cast<uint8_t>(static_cast<int>(opcode) * kEntriesPerOpcode);
}
static_assert((static_cast<int>(Opcode::HandOver) + 1) * kEntriesPerOpcode <= UINT8_MAX);

// One instruction, decoded. A register is given as its offset in bytes. So is a constant where
// either may stand, with kIsConstant added.
struct Operation {
  static constexpr uint16_t kIsConstant = 1;
  static constexpr size_t kPlaceUnit = 8;

  uint8_t entry;
  // An operation with a `name` keeps in `c` the place among a table's nodes where it last found
  // it. This is the least log2NodeCount of a table that has such a place.
  uint8_t log2NodesNeeded;
  uint16_t a;
  uint16_t b;
  uint16_t c;
  union {
    const String* name;
    const Value* constant;
    const Prototype* child;
    Operation* destination;
    const Instruction* afterCall;
    double number;
    int item;  // From 0.
  };
};

// Every prototype is one of these, as Decoder.cpp makes them for Lua.
struct DecodedPrototype : Prototype {
  mutable Operation* operations;  // One for each instruction; null until the first call.
};

// May raise Lua's memory error.
Operation* Decode(State& L, const DecodedPrototype& prototype);

}  // namespace tuff::lua51

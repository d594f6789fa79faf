#pragma once

#include <cstdint>

namespace tuff::lua51 {

// One word of Lua 5.1's bytecode.
struct Instruction {
  // clang-format off
  enum Code : uint8_t {
    Move, LoadConstant, LoadBoolean, LoadNil, GetUpvalue, GetGlobal, GetTable, SetGlobal,
    SetUpvalue, SetTable, NewTable, GetMethod, Add, Subtract, Multiply, Divide, Modulo, Power,
    Negate, Not, Length, Concatenate, Jump, Equal, Less, LessOrEqual, Test, TestAndSet, Call,
    TailCall, Return, ForLoop, ForPrepare, ForIn, SetList, CloseUpvalues, MakeClosure,
    GetVarargs,
  };
  // clang-format on

  Code GetCode() const { return static_cast<Code>(bits & 0x3FU); }
  bool Is(Code code) const { return GetCode() == code; }
  uint32_t GetA() const { return (bits >> 6U) & 0xFFU; }
  uint32_t GetB() const { return bits >> 23U; }
  uint32_t GetC() const { return (bits >> 14U) & 0x1FFU; }
  // True if the next word is a batch number and not an instruction.
  bool HasBatchNumber() const { return Is(SetList) && GetC() == 0; }

  uint32_t bits;
};

}  // namespace tuff::lua51

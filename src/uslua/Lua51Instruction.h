#pragma once

#include <cstdint>

namespace tuff::lua51 {

// One word of Lua 5.1's bytecode.
struct Instruction {
  // clang-format off
  enum Code : uint8_t {
    Move, LoadConstant, LoadBoolean, LoadNil, GetUpvalue, GetGlobal, GetTable, SetGlobal,
    SetUpvalue, SetTable, NewTable, GetMethod, Add, Subtract, Multiply, Divide, Modulo, Power,
    Negate, Not, Length, Concatenate, Jump, Equal, Less, AtMost, Test, TestAndSet, Call, TailCall,
    Return, Count, PrepareCount, Iterate, SetList, CloseUpvalues, MakeClosure, GetVarargs,
  };
  // clang-format on

  // In B or C, where either a register or a constant may stand.
  static constexpr uint32_t kFirstConstant = 256;

  Code GetCode() const { return static_cast<Code>(bits & 0x3FU); }
  bool Is(Code code) const { return GetCode() == code; }
  uint32_t GetA() const { return (bits >> 6U) & 0xFFU; }
  uint32_t GetB() const { return bits >> 23U; }
  uint32_t GetC() const { return (bits >> 14U) & 0x1FFU; }
  uint32_t GetWideB() const { return bits >> 14U; }
  // From the next instruction.
  int GetJump() const { return static_cast<int>(GetWideB()) - 0x1FFFF; }
  // In place of the next instruction.
  bool HasBatchNumber() const { return Is(SetList) && GetC() == 0; }

  uint32_t bits;
};

}  // namespace tuff::lua51

// Turns a function's bytecode into Operations at its first call, and keeps them with its prototype.
#include <array>
#include <new>
#include <span>

#include "uslua/interpreter/Operation.h"
#include "uslua/interpreter/Routines.h"

namespace tuff::lua51 {
namespace {

constexpr int kPrototypeType = LUA_TTHREAD + 1;

template <class T>
T* Allocate(State* L, size_t count) {
  return static_cast<T*>(luaM_realloc_(L, nullptr, 0, count * sizeof(T)));
}

template <class T>
void Free(State* L, const T* items, size_t count) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression): some are arrays of pointers
  if (items) luaM_realloc_(L, const_cast<T*>(items), count * sizeof(T), 0);
}

class Decoder {
 public:
  Decoder(const Prototype& prototype, const Instruction& instruction, Operation& result)
      : mPrototype(prototype),
        mA(instruction.GetA()),
        mB(instruction.GetB()),
        mC(instruction.GetC()),
        mInstruction(instruction),
        mResult(result) {}

  void Decode() {
    mResult = {0, 0, OffsetOf(mA), OffsetOf(mB), OffsetOf(mC), {}};
    mResult.entry = EntryOf(Specialize());
  }

 private:
  // For two registers, a number on the right, and a number on the left.
  using Forms = std::array<Opcode, 3>;

  // Mends the operands that are not registers or constants.
  Opcode Specialize() {
    using enum Opcode;
    // clang-format off
    switch (mInstruction.GetCode()) {
      case Instruction::Move:          return Move;
      case Instruction::LoadConstant:  mResult.constant = &GetWideConstant(); return LoadConstant;
      case Instruction::LoadBoolean:   return WithCounts(LoadBoolean);
      case Instruction::LoadNil:       return LoadNil;
      case Instruction::GetUpvalue:    return WithCounts(GetUpvalue);
      case Instruction::SetUpvalue:    return WithCounts(SetUpvalue);
      case Instruction::GetGlobal:     return WithName(GetGlobal, GetWideConstant());
      case Instruction::SetGlobal:     return WithName(SetGlobal, GetWideConstant());
      case Instruction::GetTable:      return SpecializeGet();
      case Instruction::SetTable:      return SpecializeSet();
      case Instruction::GetMethod:     return IsName(mC) ? WithName(GetMethod, ConstantAt(mC))
                                                         : GetAnyMethod;
      case Instruction::NewTable:      return WithCounts(NewTable);
      case Instruction::SetList:       return mC != 0 ? WithCounts(SetList) : HandOver;
      case Instruction::Add:           return Arithmetic({AddRR, AddRN, AddNR});
      case Instruction::Subtract:      return Arithmetic({SubtractRR, SubtractRN, SubtractNR});
      case Instruction::Multiply:      return Arithmetic({MultiplyRR, MultiplyRN, MultiplyNR});
      case Instruction::Divide:        return Arithmetic({DivideRR, DivideRN, DivideNR});
      case Instruction::Modulo:        return Modulo;
      case Instruction::Power:         return Power;
      case Instruction::Negate:        return Negate;
      case Instruction::Not:           return Not;
      case Instruction::Length:        return Length;
      case Instruction::Concatenate:   return Concatenate;
      case Instruction::Jump:          return WithJump(Jump);
      case Instruction::Equal:         return Equal;
      case Instruction::Less:          return Choose({LessRR, LessRN, LessNR}, Less);
      case Instruction::AtMost:        return Choose({AtMostRR, AtMostRN, AtMostNR}, HandOver);
      case Instruction::Test:          return Test;
      case Instruction::TestAndSet:    return TestAndSet;
      case Instruction::PrepareCount:  return WithJump(PrepareCount);
      case Instruction::Count:         return WithJump(Count);
      case Instruction::Iterate:       return WithCounts(Iterate);
      case Instruction::Call:          return AsCall(mC == 1 ? CallForNothing
                                                     : mC == 2 ? CallForOne : Call);
      case Instruction::TailCall:      return AsCall(TailCall);
      case Instruction::Return:        return WithCounts(Return);
      case Instruction::CloseUpvalues: return CloseUpvalues;
      case Instruction::MakeClosure:   mResult.child = mPrototype.children[mInstruction.GetWideB()];
                                       return MakeClosure;
      case Instruction::GetVarargs:    return WithCounts(GetVarargs);
    }
    // clang-format on
    return HandOver;
  }

  Opcode SpecializeGet() {
    if (IsName(mC)) return WithName(Opcode::GetField, ConstantAt(mC));
    const double key = IsNumber(mC) ? ConstantAt(mC).as.number : 0;
    if (!(key >= 1 && key <= INT32_MAX) || key != static_cast<int>(key)) return Opcode::GetTable;
    mResult.item = static_cast<int>(key) - 1;
    return Opcode::GetItem;
  }

  // The value of a field moves to `b`.
  Opcode SpecializeSet() {
    if (!IsName(mB)) return Opcode::SetTable;
    mResult.b = OffsetOf(mC % Instruction::kFirstConstant);
    return WithName(IsRegister(mC) ? Opcode::SetField : Opcode::SetFieldToConstant, ConstantAt(mB));
  }

  Opcode Arithmetic(const Forms& forms) { return Choose(forms, Opcode::ComputeByMetamethod); }

  Opcode Choose(const Forms& forms, Opcode otherwise) {
    if (IsRegister(mB) && IsRegister(mC)) return forms[0];
    const uint32_t constant = IsRegister(mB) ? mC : mB;
    if (!IsNumber(constant) || !(IsRegister(mB) || IsRegister(mC))) return otherwise;
    mResult.number = ConstantAt(constant).as.number;
    return forms[IsRegister(mB) ? 1 : 2];
  }

  Opcode WithCounts(Opcode opcode) {
    mResult.b = static_cast<uint16_t>(mB);
    mResult.c = static_cast<uint16_t>(mC);
    return opcode;
  }
  Opcode AsCall(Opcode opcode) {
    mResult.afterCall = &mInstruction + 1;
    return WithCounts(opcode);
  }
  Opcode WithName(Opcode opcode, const Value& name) {
    mResult.name = name.as.string;
    mResult.c = 0;
    return opcode;
  }
  Opcode WithJump(Opcode opcode) {
    mResult.destination = &mResult + 1 + mInstruction.GetJump();
    return opcode;
  }

  static bool IsRegister(uint32_t operand) { return operand < Instruction::kFirstConstant; }
  bool IsName(uint32_t operand) const { return IsConstant(operand, LUA_TSTRING); }
  bool IsNumber(uint32_t operand) const { return IsConstant(operand, LUA_TNUMBER); }
  bool IsConstant(uint32_t operand, int type) const {
    return !IsRegister(operand) && ConstantAt(operand).type == type;
  }
  const Value& ConstantAt(uint32_t operand) const {
    return mPrototype.constants[operand - Instruction::kFirstConstant];
  }
  const Value& GetWideConstant() const { return mPrototype.constants[mInstruction.GetWideB()]; }
  static uint16_t OffsetOf(uint32_t operand) {
    return static_cast<uint16_t>(operand % Instruction::kFirstConstant * sizeof(Value) +
                                 (IsRegister(operand) ? 0 : Operation::kIsConstant));
  }

  const Prototype& mPrototype;
  uint32_t mA;
  uint32_t mB;
  uint32_t mC;
  const Instruction& mInstruction;
  Operation& mResult;
};

// `code` starts with the reading of a field, and so has at least a return after that.
Opcode FuseWithUse(std::span<const Operation> code) {
  using enum Opcode;
  const auto opcodeAt = [&](size_t pc) { return Opcode(code[pc].entry / kEntriesPerOpcode); };
  const bool isLeft = code[1].b == code[0].a;
  const bool isRight = code[1].c == code[0].a;
  // clang-format off
  switch (opcodeAt(1)) {
    case LessRN:   return isLeft ? LessFN : GetField;
    case LessNR:   return isRight ? LessNF : GetField;
    case AtMostRN: return isLeft ? AtMostFN : GetField;
    case AtMostNR: return isRight ? AtMostNF : GetField;
    case GetField: break;
    default:       return GetField;
  }
  if (code[0].a == code[1].a || code[2].b != code[0].a || code[2].c != code[1].a) return GetField;
  switch (opcodeAt(2)) {
    case AddRR:      return AddFF;
    case SubtractRR: return SubtractFF;
    case MultiplyRR: return MultiplyFF;
    case DivideRR:   return DivideFF;
    default:         return GetField;
  }
  // clang-format on
}

// The later operations stay as they are, for a jump to land on, or a field that is no number.
void FuseFieldsWithUses(std::span<Operation> operations) {
  for (size_t pc = 0; pc < operations.size(); ++pc) {
    if (operations[pc].entry == EntryOf(Opcode::GetField))
      operations[pc].entry = EntryOf(FuseWithUse(operations.subspan(pc)));
  }
}

// See kEntriesPerOpcode. The later operation stays as it is, so a jump can still land on it.
void JoinFieldReads(std::span<Operation> operations) {
  for (size_t pc = operations.size() - 1; pc > 0; --pc) {
    uint8_t& entry = operations[pc - 1].entry;
    const uint8_t joined = operations[pc].entry + 1;
    if (entry == EntryOf(Opcode::GetField) && joined % kEntriesPerOpcode != 0) entry = joined;
  }
}

}  // namespace

// Lua has checked the operands of whatever it did not compile itself, and that code ends in a
// return.
Operation* Decode(State& L, const DecodedPrototype& prototype) {
  const auto count = static_cast<size_t>(prototype.codeSize);
  const std::span operations(Allocate<Operation>(&L, count), count);
  for (size_t pc = 0; pc < count; ++pc) {
    Decoder(prototype, prototype.code[pc], operations[pc]).Decode();
    if (prototype.code[pc].HasBatchNumber()) operations[++pc].entry = EntryOf(Opcode::HandOver);
  }
  FuseFieldsWithUses(operations);
  JoinFieldReads(operations);
  return prototype.operations = operations.data();
}

Prototype* luaF_newproto(State* L) {
  auto* prototype = new (Allocate<DecodedPrototype>(L, 1)) DecodedPrototype();
  luaC_link(L, prototype, kPrototypeType);
  return prototype;
}

void luaF_freeproto(State* L, Prototype* prototype) {
  const auto* decoded = static_cast<DecodedPrototype*>(prototype);
  Free(L, decoded->operations, decoded->codeSize);
  Free(L, decoded->code, decoded->codeSize);
  Free(L, decoded->constants, decoded->constantCount);
  Free(L, decoded->children, decoded->childCount);
  Free(L, decoded->lines, decoded->lineCount);
  Free(L, decoded->locals, decoded->localCount);
  Free(L, decoded->upvalueNames, decoded->upvalueNameCount);
  Free(L, decoded, 1);
}

}  // namespace tuff::lua51

#include "uslua/USLuaChunk.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace {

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

// True if the instruction leaves a variable number of values, from register A up, for the next
// instruction to take.
bool LeavesOpenList(Instruction instruction) {
  if (instruction.Is(Instruction::GetVarargs)) return instruction.GetB() == 0;
  return (instruction.Is(Instruction::Call) || instruction.Is(Instruction::TailCall)) &&
         instruction.GetC() == 0;
}

// Prevents a negative argument count.
bool CanTakeListAt(Instruction instruction, uint32_t first) {
  return instruction.GetA() + (instruction.Is(Instruction::Return) ? 0 : 1) <= first;
}

uint64_t GetTableSize(Instruction instruction) {
  if (!instruction.Is(Instruction::NewTable)) return 0;
  const uint32_t packed = std::max(instruction.GetB(), instruction.GetC());
  const uint32_t exponent = packed >> 3U;
  return exponent == 0 ? packed : uint64_t{8 + (packed & 7U)} << std::min(exponent - 1, 32U);
}

// Follows the layout that luac writes. Lua itself refuses a chunk with any other header.
class ChunkChecker {
 public:
  explicit ChunkChecker(std::string_view code) : mUnread(code) {}

  const char* FindDamage() {
    constexpr char kIsLittleEndian = std::endian::native == std::endian::little ? 1 : 0;
    constexpr std::array<char, 12> kHeader{'\033',
                                           'L',
                                           'u',
                                           'a',
                                           0x51,
                                           0,
                                           kIsLittleEndian,
                                           sizeof(int),
                                           sizeof(size_t),
                                           sizeof(Instruction),
                                           sizeof(lua_Number),
                                           0};
    if (!mUnread.starts_with(std::string_view(kHeader.data(), kHeader.size()))) return nullptr;
    Skip(kHeader.size());
    CheckFunction(0);
    return mDamage;
  }

 private:
  // After a failure every count reads as 0, which ends the loops.
  void Fail(const char* damage) {
    if (!mDamage) mDamage = damage;
    mUnread = {};
  }

  void Skip(size_t size) {
    if (size > mUnread.size()) return Fail("unexpected end");
    mUnread.remove_prefix(size);
  }

  template <class T>
  T Read() {
    T value{};
    if (sizeof value <= mUnread.size()) std::memcpy(&value, mUnread.data(), sizeof value);
    Skip(sizeof value);
    return value;
  }

  size_t ReadCount() { return Read<uint32_t>(); }

  void CheckString() {
    const auto size = Read<size_t>();
    if (size == 0) Fail("bad string");
    Skip(size);
  }

  void CheckCode() {
    const size_t count = ReadCount();
    Instruction previous{};
    for (size_t index = 0; index < count && !mDamage; ++index) {
      const auto instruction = Read<Instruction>();
      if (LeavesOpenList(previous) && !CanTakeListAt(instruction, previous.GetA()))
        Fail("bad code");
      // A table's size is only a hint, but memory is filled for it. No instruction makes more than
      // one batch of items.
      if (GetTableSize(instruction) > 64 * count) Fail("bad table size");
      if (instruction.HasBatchNumber() && ++index < count && ReadCount() > count) {
        Fail("bad table size");
      }
      previous = instruction;
    }
  }

  void CheckConstant() {
    const auto type = Read<uint8_t>();
    if (type == LUA_TSTRING) return CheckString();
    if (type == LUA_TNUMBER) return Skip(sizeof(lua_Number));
    if (type == LUA_TBOOLEAN) return Skip(1);
    if (type != LUA_TNIL) Fail("bad constant");
  }

  void CheckFunction(int depth) {  // NOLINT(misc-no-recursion): as deep as Lua's own reader
    if (depth > LUAI_MAXCCALLS) return Fail("code too deep");
    Skip(Read<size_t>());   // The source's name, which may be absent.
    Skip(2 * sizeof(int));  // The first and last lines.
    const auto upvalues = Read<uint8_t>();
    Skip(3);  // The counts of parameters and registers.
    CheckCode();
    for (size_t left = ReadCount(); left > 0 && !mDamage; --left) CheckConstant();
    for (size_t left = ReadCount(); left > 0 && !mDamage; --left) CheckFunction(depth + 1);
    Skip(ReadCount() * sizeof(int));  // Each instruction's line.
    for (size_t locals = ReadCount(); locals > 0 && !mDamage; --locals) {
      CheckString();
      Skip(2 * sizeof(int));
    }
    // An error message reads any upvalue's name, unless there are none.
    const size_t names = ReadCount();
    if (names != 0 && names != upvalues) Fail("bad upvalue names");
    for (size_t left = names; left > 0 && !mDamage; --left) CheckString();
  }

  std::string_view mUnread;
  const char* mDamage = nullptr;
};

}  // namespace

bool USLuaCheckChunk(lua_State* L, std::string_view code, const char* chunkName) {
  const char* damage = ChunkChecker(code).FindDamage();
  if (!damage) return true;
  // The message has the form that Lua's own reader gives.
  const char* name = *chunkName == '@' || *chunkName == '=' ? chunkName + 1 : chunkName;
  lua_pushfstring(L, "%s: %s in precompiled chunk",
                  *chunkName == LUA_SIGNATURE[0] ? "binary string" : name, damage);
  return false;
}

int USLuaLoad(lua_State* L, std::string_view code, const char* chunkName) {
  if (!USLuaCheckChunk(L, code, chunkName)) return LUA_ERRSYNTAX;
  return luaL_loadbuffer(L, code.data(), code.size(), chunkName);
}

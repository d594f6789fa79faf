#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <lua.hpp>

#include "uslua/Lua51Instruction.h"

// The parts of Lua 5.1's memory that are used in place, on a 64-bit machine. Each user first probes
// that they fit.
namespace tuff::lua51 {

struct Table;
struct Closure;
struct Prototype;

// Whatever the collector owns starts with a link, its type and its colour.
struct Collectable {
  std::byte header[9];
  uint8_t colour;

  bool IsUnvisited() const { return (colour & 3U) != 0; }
  bool IsDoneWith() const { return (colour & 4U) != 0; }
};

// Its text follows it.
struct String : Collectable {
  uint32_t hash;
  size_t length;
};

// Its block follows it.
struct Userdata : Collectable {
  Table* metatable;
  Table* environment;
  size_t size;
};

struct Value {
  union {
    double number;
    int boolean;
    void* pointer;
    Collectable* collectable;
    const String* string;
    Table* table;
    Userdata* userdata;
    Closure* closure;
  } as;
  int type;

  // In one piece, as a processor cannot pass two stores on to one load.
  using Whole = double __attribute__((vector_size(16)));
  void Assign(const Value& other) { std::memcpy(this, &other, sizeof(Whole)); }
  // For a value that Lua's own code has just written.
  void AssignByParts(const Value& other) { Set(std::bit_cast<double>(other.as), other.type); }
  void SetNumber(double number) { Set(number, LUA_TNUMBER); }
  void Set(double bits, int newType) {
    const Whole whole{bits, std::bit_cast<double>(std::array<int, 2>{newType})};
    std::memcpy(this, &whole, sizeof whole);
  }
};

struct Node {
  Value value;
  Value key;
  Node* next;
};

struct Table : Collectable {
  uint8_t absentMetamethods;
  uint8_t log2NodeCount;
  Table* metatable;
  Value* array;
  Node* nodes;
  std::byte unused[16];
  int arraySize;
};

struct Upvalue : Collectable {
  Value* value;
};

struct Closure : Collectable {
  bool isC;
  uint8_t upvalueCount;
  void* nextGrey;
  Table* environment;
  union {
    lua_CFunction function;
    const Prototype* prototype;
  };

  // They follow it: those of a Lua function, and those of a C function.
  Upvalue** GetUpvalues() { return reinterpret_cast<Upvalue**>(this + 1); }
  const Value* GetValues() const { return reinterpret_cast<const Value*>(this + 1); }
};

struct LocalVariable {
  const String* name;
  int firstPc;
  int endPc;
};

struct Prototype : Collectable {
  Value* constants;
  const Instruction* code;
  const Prototype* const* children;
  const int* lines;
  const LocalVariable* locals;
  const String* const* upvalueNames;
  const String* source;
  int upvalueNameCount;
  int constantCount;
  int codeSize;
  int lineCount;
  int childCount;
  int localCount;
  int firstLine;
  std::byte unused[12];
  uint8_t upvalueCount;
  uint8_t parameterCount;
  uint8_t varargFlags;
  uint8_t registerCount;
};

struct CallFrame {
  Value* base;
  Value* function;
  Value* top;
  const Instruction* nextInstruction;
  int wantedResults;
  int tailCalls;
};

struct Globals {
  std::byte header[112];
  size_t collectorThreshold;
  size_t byteCount;
  std::byte unused[168];
  const String* indexEvent;
};

struct State : Collectable {
  uint8_t status;
  Value* top;
  Value* base;
  Globals* globals;
  CallFrame* frame;
  const Instruction* nextInstruction;
  Value* lastSlot;
  Value* firstSlot;
  CallFrame* lastFrame;
  CallFrame* firstFrame;
  std::byte unused1[12];
  uint8_t hookMask;
  std::byte unused2[51];
  Upvalue* openUpvalues;
};

inline State& StateOf(lua_State* L) { return *reinterpret_cast<State*>(L); }

}  // namespace tuff::lua51

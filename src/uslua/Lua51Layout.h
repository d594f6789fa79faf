#pragma once

#include <cstddef>
#include <cstdint>
#include <lua.hpp>

// The parts of Lua 5.1's memory that are read in place, on a 64-bit machine. Each user first probes
// that they fit.
namespace tuff::lua51 {

struct Table;

struct String {
  std::byte header[12];
  uint32_t hash;
};

// Its block follows it.
struct Userdata {
  std::byte header[16];
  const Table* metatable;
  const Table* environment;
  size_t size;
};

// Of a C function whose first upvalue is a light userdata.
struct Closure {
  std::byte header[40];
  void* firstUpvalue;
};

struct Value {
  union {
    double number;
    const String* string;
    const Table* table;
    Userdata* userdata;
    const Closure* closure;
  } as;
  int type;

  void Assign(const Value& other) {
    as = other.as;
    type = other.type;
  }
};

struct Node {
  Value value;
  Value key;
  Node* next;
};

struct Table {
  std::byte header[11];
  uint8_t log2NodeCount;
  const Table* metatable;
  Value* array;
  Node* nodes;
  std::byte unused[16];
  int arraySize;
};

struct Globals {
  std::byte header[112];
  size_t collectorThreshold;
  std::byte unused[176];
  const String* indexEvent;
};

struct State {
  std::byte header[16];
  const Value* top;
  const Value* base;
  Globals* globals;
};

inline const State& StateOf(lua_State* L) { return *reinterpret_cast<const State*>(L); }

}  // namespace tuff::lua51

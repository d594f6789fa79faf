#pragma once

#include <cstddef>
#include <cstdint>
#include <lua.hpp>

// The parts of Lua 5.1's memory that the shortcuts read, on a 64-bit machine.
namespace tuff::lua51 {

struct Table;

struct String {
  std::byte header[12];
  uint32_t hash;
};

struct Userdata {
  std::byte header[16];
  const Table* metatable;
};

struct Value {
  union {
    double number;
    const String* string;
    const Table* table;
    const Userdata* userdata;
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
  std::byte unused[296];
  const String* indexEvent;
};

struct State {
  std::byte unused[32];
  const Globals* globals;
};

}  // namespace tuff::lua51

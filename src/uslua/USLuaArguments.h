#pragma once

#include <cstdint>
#include <limits>
#include <lua.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "uslua/USLuaType.h"

// How Lua values are checked against C++ types. The types are described by constant data, so that
// all bindings share one copy of the checks.

class USLuaKeptFunction;
struct USLuaCompound;

enum class USLuaKind : uint8_t {
  Number,
  Count,
  Boolean,
  String,
  Function,
  Table,
  Object,
  NullableObject,
  Any,
  Rest,
  Compound,
};

// What a C++ parameter's type says about the Lua argument.
struct USLuaParamType {
  USLuaKind kind;
  USTypeInfo& (*objectType)() = nullptr;
  // For a number that scripts may also give as a function. It may refuse the call.
  double (*fromFunction)(lua_State* L, int index) = nullptr;
  const USLuaCompound* compound = nullptr;
  bool mayBeNil = false;
};

// A type that is made of others.
struct USLuaCompound {
  enum class Form : uint8_t { Array, Map, Function, Custom };

  Form form;
  // An array's item; a map's key and item; or a function's results.
  std::span<const USLuaParamType> parts{};
  // What a function is called with, or the name of a custom type in LuaLS's notation.
  USLuaType shown{};
  // For a custom type: a phrase such as "a colour", and how many of the values from `index` to
  // `last` make one, which is 0 if they do not.
  const char* expected = nullptr;
  int (*measure)(lua_State* L, int index, int last) = nullptr;
};

using USLuaKeptFunctions = std::vector<std::weak_ptr<USLuaKeptFunction>>;

// A checked argument, on its way to the C++ parameter.
struct USLuaArg {
  union {
    double number;
    void* object;
    const char* text;
    int index;
  };
  union {
    size_t size;               // Of a string, or of a custom type in values.
    USLuaKeptFunctions* kept;  // For other compounds: where to list the functions, or null.
  };
  bool given;
};

namespace tuff::binder {

// Why a value does not suit a type.
struct Misfit {
  std::string path;  // Of the item within the value, such as "[2]".
  std::string expected;
  std::string found;
};

// A phrase such as "a number".
TUFF_API std::string DescribeType(const USLuaParamType& type);
// Whether a value of the type may have a script's function in it.
TUFF_API bool HasFunctions(const USLuaParamType& type);

// Returns how many of the values from `index` to `last` make one of the type. If they do not, it
// returns 0 and fills in `misfit`. Both indices are positive.
TUFF_API int Measure(lua_State* L, int index, int last, const USLuaParamType& type, Misfit& misfit);
// Reads `count` values that have been measured. If a script has changed them since, the result is
// as for a missing value.
TUFF_API USLuaArg ReadMeasured(lua_State* L, int index, int count, const USLuaParamType& type,
                               USLuaKeptFunctions* kept);
// Reads a call's results, from `first` to the top of the stack. Returns a message if one is wrong.
TUFF_API std::optional<std::string> ReadResults(lua_State* L, int first,
                                                std::span<const USLuaParamType> types,
                                                USLuaArg* results);

}  // namespace tuff::binder

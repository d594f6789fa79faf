#pragma once

#include <array>
#include <deque>

#include "uslua/USLuaMethod.h"

class USLuaRuntime;
struct USLuaHandle;

// A second entry to leaf methods (see kUSLuaLeaf), for LuaJIT. A call of a lua_CFunction
// ends a trace, and a call through the FFI does not.
//
// In a class's tables, such a method is a small Lua function that lua/leaf_calls.lua writes from
// its description. That checks the arguments' types and passes them to Enter, which checks the rest
// and runs the same thunk as the ordinary entry. Whatever is unusual goes to the ordinary entry.
class USLuaLeafCalls {
 public:
  // Thrown when a leaf call reaches for Lua, which must not be entered from the FFI.
  struct NeedsLua {};

  void Open(lua_State* L);

  // Gives the leaf methods in the table at a positive index their second entries. These three do
  // nothing on Lua 5.1.
  static void Install(lua_State* L, int table);
  // Puts back one method's ordinary entry.
  static void Uninstall(lua_State* L, int table, const char* name);
  // Replaces the value on top of the stack with its ordinary entry, if it is a second one.
  static void Unwrap(lua_State* L);
  // Pushes the table that leaf_calls.lua returns, for other code that makes FFI entries. On Lua 5.1
  // it pushes nothing and returns false.
  static bool PushCompiler(lua_State* L);

 private:
  // The most parameters that are objects or strings.
  static constexpr size_t kMaxPointers = 3;
  // The most arguments that a compiled call passes as USLuaNumbers.
  static constexpr size_t kMaxListed = 8;
  // Enter returns the number of results, that plus kWarned, or kDeclined.
  static constexpr int kWarned = 32;
  static constexpr int kDeclined = -1;

  // The call site, which the Lua function passes first. That function reads the results from the
  // start of this struct, and stores a list of numbers after them.
  struct Site {
    std::array<USLuaResult, USLuaMethod::kMaxResults> results;
    std::array<double, kMaxListed> listed;
    const USLuaMethod* method;
    USLuaRuntime* runtime;
    // An inline cache: the class of the last object, and the offset of self in it.
    const USTypeInfo* lastType = nullptr;
    ptrdiff_t selfOffset = 0;
    int declinesLeft = 0;
    // For each parameter, the largest number that it takes as it is; negative if it is no number.
    std::array<double, USLuaMethod::kMaxParams> limits{};
  };

  template <size_t>
  using Number = double;
  template <size_t>
  using Pointer = const void*;

  template <class Numbers, class Pointers>
  struct Entry;
  template <size_t kPointers, size_t... kCount>
  static void* FindEntry(size_t count, std::index_sequence<kCount...> counts);
  static const USLuaHandle* FindHandle(const Site& site, const void* userdata);
  static void* FindSelf(Site& site, const void* userdata);
  static bool ReadUnusual(Site& site, const USLuaMethod::Param& param, double number,
                          const void* const*& pointers, USLuaArg& arg);
  static int Run(Site& site, void* self, const USLuaArg* args);
  static int Recover(Site& site);
  static int Finish(Site& site, int count);
  static int ReportWarnings(lua_State* L);
  bool PushWrapper(lua_State* L, int compiler, int ordinary);

  std::deque<Site> mSites;
};

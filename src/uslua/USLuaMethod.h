#pragma once

#include <cstdint>
#include <lua.hpp>
#include <span>
#include <string>
#include <vector>

#include "uslua/USLuaType.h"

class USLuaClass;
class USLuaObject;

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
};

// What a C++ parameter's type says about the Lua argument.
struct USLuaParamType {
  USLuaKind kind;
  USTypeInfo& (*objectType)() = nullptr;
};

// What the binding's declaration says about it: a plain name is required, Opt(...) is not.
struct USLuaParamName {
  constexpr USLuaParamName(const char* text) : name(text) {}  // NOLINT(google-explicit-constructor)

  const char* name;
  const char* defaultText = "";
  double defaultNumber = 0;
  bool optional = false;
  bool hasDefault = false;
};

// A checked argument, on its way to the C++ parameter.
struct USLuaArg {
  union {
    double number;
    void* object;
    const char* text;
    int index;
  };
  size_t size;
  bool given;
};

// One bound function: its description, and the entry from Lua that checks arguments against it. The
// checks are shared code that reads the description, so that a binding compiles to one small thunk.
class USLuaMethod {
 public:
  static constexpr size_t kMaxParams = 16;
  using Thunk = int (*)(lua_State* L, void* self, const USLuaArg* args);

  struct Param {
    USLuaKind kind;
    const USTypeInfo* objectType;
    USLuaParamName declared;
  };

  enum class Receiver : uint8_t { None, FirstArgument, Singleton };

  struct Signature {
    Thunk thunk;
    Receiver receiver;
    USTypeInfo& (*selfType)();
    std::span<const USLuaParamType> params;
  };

  USLuaMethod(const USLuaClass& owner, const char* name, const char* doc,
              const Signature& signature, std::span<const USLuaParamName> names);
  USLuaMethod(const USLuaClass& owner, const char* name, const char* doc, Receiver receiver,
              lua_CFunction handWritten);

  const char* GetName() const { return mName; }
  const char* GetDoc() const { return mDoc; }
  Receiver GetReceiver() const { return mReceiver; }
  const std::vector<Param>& GetParams() const { return mParams; }
  const USLuaMethod* GetNextOverload() const { return mNextOverload; }
  std::string GetFullName() const;
  // Null for a hand-written function, and for one that takes no object.
  const USTypeInfo* GetSelfType() const { return mSelfType; }

  // For the reference, where C++ types cannot tell. Both are lists in the notation of LuaLS:
  // Takes("x: number, y?: number, ...: string") and Returns("table?, string").
  USLuaMethod& Takes(const char* params) {
    mParamsText = params;
    return *this;
  }
  USLuaMethod& Returns(const char* results) {
    mResultsText = results;
    return *this;
  }
  void SetResultType(const USLuaType& type) { mResultType = &type; }
  // Each is null unless it has been given.
  const char* GetParamsText() const { return mParamsText; }
  const char* GetResultsText() const { return mResultsText; }
  const USLuaType* GetResultType() const { return mResultType; }

  void SetNextOverload(const USLuaMethod& next) { mNextOverload = &next; }
  void PushClosure(lua_State* L);

 private:
  // `Frame` is one of USLuaFrame.h.
  template <class Frame>
  lua_CFunction ChooseEntry() const;
  template <class Frame, int kNumberCount>
  static int Enter(lua_State* L);
  template <class Frame, int kCount>
  int InvokeWithNumbers(lua_State* L, const Frame& frame) const;
  static void WarnOfException();
  int ReportWarnings(lua_State* L, int results) const;
  template <class Frame>
  int Invoke(lua_State* L) const;
  // Returns the number of arguments that fit.
  template <class Frame>
  size_t ReadArguments(lua_State* L, const Frame& frame, USLuaArg* args) const;
  int GetFirstIndex() const { return mReceiver == Receiver::FirstArgument ? 2 : 1; }
  void WarnAboutSelf(lua_State* L) const;
  void WarnAboutArgument(lua_State* L, size_t position) const;

  Thunk mThunk = nullptr;
  const USTypeInfo* mSelfType = nullptr;
  void* mSingleton = nullptr;
  std::vector<Param> mParams;
  Receiver mReceiver;
  lua_CFunction mHandWritten = nullptr;
  const USLuaMethod* mNextOverload = nullptr;
  const USLuaClass* mOwner;
  const char* mName;
  const char* mDoc;
  const char* mParamsText = nullptr;
  const char* mResultsText = nullptr;
  const USLuaType* mResultType = nullptr;
};

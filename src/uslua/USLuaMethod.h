#pragma once

#include <cstdint>
#include <deque>
#include <limits>
#include <lua.hpp>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "uslua/USLuaArguments.h"

class USLuaClass;
class USLuaObject;

// What the binding's declaration says about it: a plain name is required, Opt(...) is not.
struct USLuaParamName {
  constexpr USLuaParamName(const char* text) : name(text) {}  // NOLINT(google-explicit-constructor)

  const char* name;
  const char* defaultText = "";
  double defaultNumber = 0;
  // A number of greater magnitude than this is reported as a mistake, as NaN always is.
  double limit = std::numeric_limits<double>::infinity();
  bool optional = false;
  bool hasDefault = false;
};

// As the last item of a binding, declares a *leaf*: a method that does not use Lua. It calls no
// listener, and neither holds nor lets go of an object or a value. If its arguments and results are
// plain too, LuaJIT compiles calls of it into traces. A method of a const object is a leaf without
// saying so.
//
// A leaf that does reach for Lua is abandoned there and called again in the ordinary way, so what
// it has done by then must be safe to repeat.
struct USLuaLeaf : USLuaParamName {};
inline constexpr USLuaLeaf kUSLuaLeaf{""};

// One value of a plain result: see USLuaMethod::Results.
union USLuaResult {
  double number;  // Or a boolean, as 0 or 1.
  USLuaObject* object;
};

// One bound function: its description, and the entry from Lua that checks arguments against it. The
// checks are shared code that reads the description, so that a binding compiles to one small thunk.
class TUFF_API USLuaMethod {
 public:
  static constexpr size_t kMaxParams = 16;
  static constexpr size_t kMaxResults = 16;
  // Returns the number of results. `captures` is the bound lambda, if it has any.
  using Thunk = int (*)(lua_State* L, void* self, const USLuaArg* args, USLuaResult* results,
                        void* captures);

  // Where a thunk leaves its results. Plain ones are stored and not pushed, so that the same thunk
  // serves Lua's C interface and LuaJIT's FFI. It gives all of them or none.
  struct Results {
    enum class Form : uint8_t { Pushed, Scalars, Object };

    Form form = Form::Pushed;
    uint8_t count = 0;
    uint16_t booleans = 0;  // A set bit marks a result that is a boolean.
  };

  struct Param {
    USLuaKind kind;
    const USTypeInfo* objectType;
    USLuaParamName declared;
    const USLuaParamType* type;
  };

  enum class Receiver : uint8_t { None, FirstArgument, Singleton };
  // What a binding is to its class. An overload is another form of the function of its name.
  enum class Role : uint8_t { Function, Overload, Constructor, Getter, Setter };

  struct Signature {
    Thunk thunk;
    Receiver receiver;
    USTypeInfo& (*selfType)();
    std::span<const USLuaParamType> params;
    Results results;
    bool isPlain;  // Neither its arguments nor its results need Lua's stack.
    bool isLeaf;
    bool makesObject;
    bool selfIsObject;  // And not a plain base of one.
  };

  USLuaMethod(const USLuaClass& owner, const char* name, const char* doc, Role role,
              const Signature& signature, std::span<const USLuaParamName> names);
  USLuaMethod(const USLuaClass& owner, const char* name, const char* doc, Receiver receiver,
              lua_CFunction handWritten);

  const char* GetName() const { return mName; }
  const char* GetDoc() const { return mDoc; }
  Receiver GetReceiver() const { return mReceiver; }
  Role GetRole() const { return mRole; }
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

  // `plainSize` is the size of captures that are equal if their bytes are, and otherwise 0.
  void SetCaptures(std::shared_ptr<void> captures, size_t plainSize);
  // Bytes that are the same for bindings that do the same, whatever their class. Empty if unknown.
  std::string GetIdentity() const;
  // Copies the name, the documentation and the parameters' names, which may not be literals.
  void KeepTexts();

  void SetNextOverload(const USLuaMethod& next) { mNextOverload = &next; }
  void PushClosure(lua_State* L);
  // The method of a function that PushClosure made, or null.
  static USLuaMethod* FromClosure(lua_State* L, int index);

 private:
  friend class USLuaLeafCalls;

  // How far a call's arguments suit one form of a method.
  struct Fit {
    size_t count = 0;             // The arguments before the first that is refused.
    size_t mistake = kMaxParams;  // The first argument that was accepted but is a mistake.
    int end = 0;                  // The place on the stack after the last that was read.
  };

  static int Enter(lua_State* L);
  static void WarnOfException();
  int ReportWarnings(lua_State* L, int results) const;
  int Invoke(lua_State* L) const;
  int CallThunk(lua_State* L, void* self, const USLuaArg* args) const;
  int CallKeepingFunctions(lua_State* L, void* self, USLuaArg* args) const;
  Fit ReadArguments(lua_State* L, USLuaArg* args) const;
  int GetFirstIndex() const { return mReceiver == Receiver::FirstArgument ? 2 : 1; }
  bool IsCalledWithColon(lua_State* L) const;
  bool HasFormWithoutSelf() const;
  void WarnAboutSelf(lua_State* L) const;
  void WarnAboutArgument(lua_State* L, size_t position) const;

  Thunk mThunk = nullptr;
  const USTypeInfo* mSelfType = nullptr;
  void* mSingleton = nullptr;
  std::shared_ptr<void> mCaptures;
  std::vector<Param> mParams;
  Results mResults;
  Receiver mReceiver;
  Role mRole = Role::Function;
  bool mIsPlain = false;
  bool mIsLeaf = false;
  bool mTakesFunctions = false;
  bool mMakesGarbage = false;
  lua_CFunction mHandWritten = nullptr;
  const USLuaMethod* mNextOverload = nullptr;
  const USLuaClass* mOwner;
  const char* mName;
  const char* mDoc;
  const char* mParamsText = nullptr;
  const char* mResultsText = nullptr;
  const USLuaType* mResultType = nullptr;
  size_t mPlainCaptureSize = 0;
  std::shared_ptr<std::deque<std::string>> mKeptTexts;
};

#pragma once

#include "moai/core/Math.h"
#include "uslua/uslua.h"

// 2D vectors for scripts. A *temporary* is a light userdata that holds a tag, the number of the
// step and an index into an arena, so arithmetic makes no garbage and a stale one is recognised. A
// *box* is a full userdata that may be kept. Both have the same operators and methods.
//
// LuaJIT's traces can neither make nor read a light userdata, so there lua/vectors.lua makes both
// kinds as cdata, which the compiler usually keeps in registers. All of this class takes those too.
class TUFF_API MOAIVec : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIVec)

 public:
  using Value = glm::dvec2;

  MOAIVec();
  void RegisterLuaClass(USLuaState& state) override;

  // Pushes a temporary. Returns false, and pushes nothing, if this step has made too many.
  bool PushTemporary(lua_State* L, Value value);
  // Returns the value of a box, or of a temporary of this step.
  std::optional<Value> Read(lua_State* L, int index) const;
  // These raise a Lua error where PushTemporary and Read fail, so the caller must have no
  // destructor pending.
  int PushOrRaise(lua_State* L, Value value);
  Value ReadOrRaise(lua_State* L, int index) const;

  void ExpireTemporaries();

  // Whether the value has the Lua type of any kind of vector.
  static bool HasVectorType(lua_State* L, int index);

 private:
  void AddCompiledForms(const USLuaState& state);

  std::vector<Value> mArena;
  uint64_t mGeneration = 0;
  double mStamp;  // The stamp of this step's cdata temporaries.
  bool mHasMetatable = false;
};

#pragma once

#include <unordered_map>
#include <vector>

#include "moai/files/MistakeWatch.h"
#include "uslua/uslua.h"

// Collects tables and objects, and writes a Lua chunk that returns copies of them.
class MOAISerializer : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAISerializer)

  MOAISerializer() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  void AddRoot(USLuaValue root);
  // Writes the roots as they are now.
  std::string Export(lua_State* L) const;

 private:
  std::vector<USLuaHeld> mRoots;
  tuff::MistakeWatch mMistakes;
};

// The object that a serialized chunk calls to restore engine objects.
class MOAIDeserializer : public virtual USLuaObject, public USLuaDeserializer {
  DECL_LUA_FACTORY(MOAIDeserializer)

  MOAIDeserializer() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaFuncs(USLuaState& state) override;

  USLuaObject* MemberIDToObject(uint32_t id) override;
  USLuaValue RegisterObjectId(USLuaValue object, uint32_t id);
  void InitObject(USLuaValue object, USLuaTable members, USLuaTable state);

 private:
  std::unordered_map<uint32_t, USLuaMember<USLuaObject>> mObjects;
};

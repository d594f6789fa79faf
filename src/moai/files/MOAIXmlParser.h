#pragma once

#include "uslua/uslua.h"

// XML as tables of `type`, `attributes`, `value` and `children`.
class MOAIXmlParser : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIXmlParser)

  MOAIXmlParser() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaClass(USLuaState& state) override;
};

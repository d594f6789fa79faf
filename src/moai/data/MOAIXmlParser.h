#pragma once

#include "uslua/uslua.h"

// XML as tables of `type`, `attributes`, `value` and `children`.
class MOAIXmlParser : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIXmlParser)

  MOAIXmlParser() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaClass(USLuaState& state) override;

  // Pushes the root element, if there is one. `source` names the text in warnings.
  static USLuaPushed PushParsed(const USLuaState& state, std::string_view bytes,
                                std::string_view source);
};

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "uslua/uslua.h"

namespace tuff {

// A visible character is its own name. Other keys have their MOAIKeyCode constant's, in lower case,
// or else one such as "key300".
std::string NameOfKey(int code);
std::optional<int> FindKey(std::string_view name);

}  // namespace tuff

class MOAIKeyCode : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIKeyCode)

  MOAIKeyCode() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaClass(USLuaState& state) override;
};

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "moai/core/MOAIContext.h"

namespace tuff {

// The key of a visible character is named by that character. Other keys have the name of their
// MOAIKeyCode constant in lower case, or else one such as "key300".
std::string NameOfKey(int code);
std::optional<int> FindKey(std::string_view name);
// True if the text looks like an attempt at a key's name, here or in another engine: "Left",
// "lshift".
bool ResemblesKeyName(std::string_view text);
// "page_up" and "pageUp" become "Page Up".
std::string SpellAsLabel(std::string_view name);

// Gives each key a label for a screen of controls.
struct KeyLabels : Service<KeyLabels> {
  std::string GetLabel(int key, bool isPosition) const;

  // The host's function, if any, returns the character on a key, or null.
  const char* (*askHost)(int key, bool isPosition) = nullptr;
};

}  // namespace tuff

class MOAIKeyCode : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIKeyCode)

  MOAIKeyCode() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaClass(USLuaState& state) override;
};

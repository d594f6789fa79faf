#pragma once

#include <string>
#include <unordered_map>

#include "uslua/uslua.h"

// Translations from a gettext .mo file.
class MOAITextBundle : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAITextBundle)

 public:
  MOAITextBundle() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaFuncs(USLuaState& state) override;

  // Forgets what it had, and stays empty unless the bytes are a whole catalogue.
  bool Load(std::string bytes);
  // The translation and true, or the key and false.
  std::pair<std::string_view, bool> Lookup(std::string_view key) const;

 private:
  bool Index();

  std::string mBytes;
  std::unordered_map<std::string_view, std::string_view> mTranslations;  // Views of mBytes.
};

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "moai/files/Reloadable.h"
#include "moai/text/StringTable.h"
#include "uslua/uslua.h"

// Translations from a gettext .po or .mo file, or from XML.
class MOAITextBundle : public virtual USLuaObject, public tuff::Reloadable {
  DECL_LUA_FACTORY(MOAITextBundle)

 public:
  // A text, and whether it is a translation and not the key.
  using Found = std::pair<std::string_view, bool>;

  MOAITextBundle() { RTTI_SINGLE(USLuaObject) }
  void RegisterLuaFuncs(USLuaState& state) override;

  // Both replace the translations. A failure leaves the bundle empty, and its reason names the
  // file.
  tuff::Status LoadFile(const std::string& path);
  tuff::Status Load(std::string_view bytes, std::string_view path);
  bool Reload(const tuff::FileChange& change) override;

  void SetFallback(MOAITextBundle* bundle) { mFallback.Set(*this, bundle); }
  Found Lookup(std::string_view key, std::optional<std::string_view> context = {}) const;
  Found LookupPlural(std::string_view key, double count, std::optional<std::string_view> pluralKey,
                     std::optional<std::string_view> context = {}) const;

 private:
  std::optional<std::string_view> FindForm(std::string_view key,
                                           std::optional<std::string_view> context,
                                           std::optional<uint64_t> count) const;

  tuff::StringTable mTable;
  std::string mPath;
  USLuaMember<MOAITextBundle> mFallback;
};

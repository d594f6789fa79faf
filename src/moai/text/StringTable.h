#pragma once

#include <map>
#include <string>
#include <string_view>

#include "moai/core/Result.h"
#include "moai/text/PluralRule.h"

namespace tuff {

// Translations in UTF-8, laid out as in a .mo file: a key with a context is "context\4key", plural
// forms are separated by zero bytes, and the empty key has the header.
struct StringTable {
  static constexpr char kContextEnd = '\4';

  std::map<std::string, std::string, std::less<>> entries;
  PluralRule pluralRule;
};

// A failure's reason begins with the line, as in "12: ...", if the format has lines.
Result<StringTable> ReadMoFile(std::string_view bytes);
Result<StringTable> ReadPoFile(std::string_view bytes);
// The path may tell the language, and with it the plural rule.
Result<StringTable> ReadXmlStrings(std::string_view bytes, std::string_view path);

// Returns the charset that a gettext header declares, or "".
std::string_view FindDeclaredCharset(std::string_view header);

}  // namespace tuff
